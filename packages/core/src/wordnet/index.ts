import { VerbclassError } from "../base/errors.ts";
import type { Context } from "../plugins/plugin.ts";
import type { PartOfSpeech, Wordnet } from "./wordnet.ts";

export { topDown } from "./hierarchy.ts";
export * from "./wordnet.ts";

/** Something needs a wordnet, and none was named. */
export class MissingWordnetError extends VerbclassError {
  constructor() {
    super("there is no wordnet", "Name one with --wordnet; docs/wordnets.md says where to get one");
  }
}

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
    known.get(key) ?? import("./read-wordnet.ts").then(({ readWordnet }) => readWordnet(context, partOfSpeech, lang));
  loaded.set(context.wordnet, known.set(key, wordnet));
  return wordnet;
}
