import { buffer } from "node:stream/consumers";
import { type Input, listInputs, quote, spellingAmong, VerbclassError } from "@verbclass/core";

/** Each word's synonyms. The relation is symmetric. */
export type Synonyms = Map<string, Set<string>>;

type Link = (words: readonly string[], others: readonly string[]) => void;

/** The encoding, then the first entry: a word and its number of meanings, then a meaning. */
const MYTHES = /^\uFEFF?([\w-]+)\s*\n[^\n|]*\|\d+\s*\n[^\n|]*\|(?!\d+\s*\n)/;
/** The remarks by which LibreOffice's thesauri mark a word that is related but no synonym. */
const OTHER_RELATIONS = [
  "ant[oóô]n[iy]m\\p{L}*|антон[иі]м|ellentét|gegenteil|gegenwort|protipomenka",
  "h[iy]p(er|o)[oóô]?n[iy]m\\p{L}*|гип(ер)?оним|generic term|(ober|unter)begriff|kategória",
  "pojęcie (nad|pod)rzędne|(nad|pod)pomenka",
  "(related|similar) term|(сходный|связанный) термин",
];
const NO_SYNONYM = new RegExp(`\\((${OTHER_RELATIONS.join("|")})\\)`, "iu");
const REMARK = /\([^()]*\)/g;

/** An entry without quotation marks, invisible characters and remarks such as `(ugs.)`, which may nest. */
function bareWord(entry: string): string {
  return entry
    .replace(REMARK, "")
    .replace(REMARK, "")
    .replace(/["\u00ad\u200b]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

async function linesIn(input: Input, encoding: string): Promise<string[]> {
  const bytes = await buffer(input.chunks());
  try {
    return new TextDecoder(encoding, { fatal: true })
      .decode(bytes)
      .normalize()
      .split(/\r\n?|\n/);
  } catch {
    throw new VerbclassError(`the text cannot be read as ${quote(encoding)}`, "Convert it to UTF-8", {
      file: input.name,
    });
  }
}

/** A line `word|n` is followed by n meanings, each `part of speech|synonym|synonym…`. */
function readMyThes(lines: readonly string[], link: Link, file: string): void {
  for (let at = 1; at < lines.length; at++) {
    if (!lines[at].trim()) continue;
    const [, word, count] = /^(.*)\|(\d+)\s*$/.exec(lines[at]) ?? [];
    if (word === undefined) {
      throw new VerbclassError(
        `found ${quote(lines[at])}, expected a word and its number of meanings, as in "give|2"`,
        "Check the number of meanings in the entry above",
        { file, line: at + 1 },
      );
    }
    const meanings = lines.slice(at + 1, at + 1 + Number(count)).map((meaning) => meaning.split("|"));
    // A remark in the place of the part of speech holds for the whole meaning.
    link(
      [word],
      meanings.flatMap(([kind, ...entries]) => (NO_SYNONYM.test(kind) ? [] : entries)),
    );
    at += Number(count);
  }
}

const isSynset = (line: string) => line.trim() !== "" && !/^\uFEFF?#/.test(line);

function isOpenThesaurus(head: string): boolean {
  const lines = head.split("\n").filter(isSynset);
  return lines.filter((line) => line.includes(";")).length > lines.length / 2;
}

/**
 * The synonyms among the wanted verbs. Letter case makes no difference, unless the thesaurus has a word both ways.
 * Its capitals then mark other words, as the German noun Essen is beside essen.
 */
function synonymsAmong(links: readonly Parameters<Link>[], spelt: (word: string) => string | undefined): Synonyms {
  const listed = new Set(links.flat(2));
  const caseMatters = [...listed].some((word) => word !== spelt(word) && listed.has(spelt(word)!));
  const verbsOf = (words: readonly string[]) =>
    words.flatMap((word) => (caseMatters && word !== spelt(word) ? [] : spelt(word)!));
  const synonyms: Synonyms = new Map();
  for (const [these, those] of links.map((sides) => sides.map(verbsOf))) {
    for (const word of [...these, ...those]) if (!synonyms.has(word)) synonyms.set(word, new Set());
    for (const a of these) {
      for (const b of those.filter((other) => other !== a)) {
        synonyms.get(a)!.add(b);
        synonyms.get(b)!.add(a);
      }
    }
  }
  return synonyms;
}

/** The synonyms among these words, from a MyThes or OpenThesaurus file or from those in a folder. */
export async function readThesaurus(path: string, wanted: ReadonlySet<string>): Promise<Synonyms> {
  const spelt = spellingAmong(wanted);
  const known = (entries: readonly string[]) =>
    entries
      .filter((entry) => !NO_SYNONYM.test(entry))
      .map(bareWord)
      .filter(spelt);
  const links: Parameters<Link>[] = [];
  const link: Link = (words, others) => links.push([known(words), known(others)]);
  let found = false;
  for (const input of await listInputs(path)) {
    const head = await input.head();
    const encoding = MYTHES.exec(head)?.[1];
    if (encoding) readMyThes(await linesIn(input, encoding), link, input.name);
    else if (isOpenThesaurus(head)) {
      for (const line of (await linesIn(input, "utf-8")).filter(isSynset)) link(line.split(";"), line.split(";"));
    } else continue;
    found = true;
  }
  if (found) return synonymsAmong(links, spelt);
  throw new VerbclassError(
    "found no thesaurus",
    "Give a MyThes .dat file, or OpenThesaurus text with the words of a synonym set on each line, separated by ;",
    { file: path },
  );
}
