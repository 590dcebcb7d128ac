import { basename } from "node:path";
import type { Context, Input } from "@verbclass/core";
import { canonicalLanguage, languageName, listInputs, overlaps, VerbclassError } from "@verbclass/core";
import type { PartOfSpeech, Wordnet } from "../model/wordnet.ts";
import { WordnetDraft, type WordnetFormat } from "./draft.ts";
import { germanet } from "./germanet.ts";
import { lmf } from "./lmf.ts";
import { iliMap, omw } from "./omw.ts";
import { princeton } from "./princeton.ts";
import { visdic } from "./visdic.ts";

/** In the order of reading: the tables need the hierarchies before them. */
const FORMATS = [princeton, germanet, lmf, visdic, omw, iliMap];

async function formatOf(input: Input): Promise<WordnetFormat | undefined> {
  const name = basename(input.name);
  const byName = FORMATS.find((format) => format.recognises(name, ""));
  if (byName) return byName;
  const head = await input.head();
  return FORMATS.find((format) => format.recognises(name, head));
}

/**
 * The wordnet's lexicons in the corpus's language or, failing that, in a variety or macrolanguage of it. Beside another
 * language, English only lends its hierarchy: its Gift is no German word.
 */
function chooseLexicons(codes: readonly string[], lang = ""): string[] {
  const wanted = canonicalLanguage(lang);
  const inLanguage = (fits: (language: string) => boolean) =>
    codes.filter((code) => fits(canonicalLanguage(code) ?? ""));
  if (!wanted) {
    const others = inLanguage((language) => language !== "en");
    return others.length > 0 ? others : [...codes];
  }
  const exact = codes.some((code) => canonicalLanguage(code) === wanted);
  const chosen = inLanguage((language) => !language || (exact ? language === wanted : overlaps(language, wanted)));
  if (chosen.length > 0) return chosen;
  const names = new Set(codes.map((code) => languageName(canonicalLanguage(code)!)));
  throw new VerbclassError(
    `the wordnet has words in ${[...names].join(" and ")}, but none in ${languageName(wanted)}`,
    "Add that language's table or wordnet with another --wordnet; see docs/wordnets.md",
  );
}

export async function readWordnet(context: Context, partOfSpeech: PartOfSpeech, lang?: string): Promise<Wordnet> {
  const files: { input: Input; format: WordnetFormat }[] = [];
  for (const path of new Set(context.wordnet)) {
    const before = files.length;
    for (const input of await listInputs(path)) {
      const format = await formatOf(input);
      if (format) files.push({ input, format });
    }
    if (files.length > before) continue;
    throw new VerbclassError(
      "found no wordnet, expected GermaNet's XML, WN-LMF, Princeton's data.noun, an OMW table or VisDic XML",
      "Check the path, and unpack an archive first",
      { file: path },
    );
  }
  const draft = new WordnetDraft(partOfSpeech);
  for (const format of FORMATS) {
    const inputs = files.flatMap((file) => (file.format === format ? [file.input] : []));
    if (inputs.length > 0) await format.read(inputs, draft);
  }
  if (draft.size === 0) {
    throw new VerbclassError(`the wordnet has no ${partOfSpeech}s`, "Give --wordnet the whole folder", {
      file: context.wordnet.join(", "),
    });
  }
  const { wordnet, dangling, cycles } = draft.finish(chooseLexicons([...draft.lexicons.keys()], lang));
  if (dangling + cycles > 0) {
    context.note(`wordnet links left out: ${dangling} to a missing synset, ${cycles} closing a cycle`);
  }
  return wordnet;
}
