import type { Context } from "@verbclass/core";
import { MissingWordnetError } from "@verbclass/core";
import type { PartOfSpeech, Wordnet } from "./model/wordnet.ts";

const loaded = new WeakMap<Context["wordnet"], Map<string, Promise<Wordnet>>>();

/**
 * The wordnet that `--wordnet` named, read once in a run.
 * @param lang The language whose words are wanted. Without it: any but English, if there is another.
 */
export async function loadWordnet(context: Context, partOfSpeech: PartOfSpeech, lang?: string): Promise<Wordnet> {
  if (context.wordnet.length === 0) throw new MissingWordnetError();
  const known = loaded.get(context.wordnet) ?? new Map<string, Promise<Wordnet>>();
  const key = `${partOfSpeech} ${lang}`;
  const wordnet =
    known.get(key) ??
    import("./readers/read-wordnet.ts").then(({ readWordnet }) => readWordnet(context, partOfSpeech, lang));
  loaded.set(context.wordnet, known.set(key, wordnet));
  return wordnet;
}
