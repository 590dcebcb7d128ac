import type { Wordnet } from "../model/wordnet.ts";

const SHORTEST_PART = 3;
/** Suffixes that happen to be nouns. */
const NO_HEAD = /^(schaft|ion|gen|dung|lein|ling|chen|heit|keit|tum|ung)$/;
/** Heads that many simple words end in by chance. They count only after a modifier that is a noun. */
const DOUBTFUL_HEAD = /^(...|ende|ecke|ente|ester|aster|alter|otte|anker)$/;
const LINKING_ELEMENTS = ["", "s", "es", "n", "en", "er", "e", "-", "s-"];

/** A word's senses, or else those of its modern spelling (Thür, Fluß) or of its masculine form. */
function simpleSenses(noun: string, wordnet: Wordnet): readonly number[] {
  const modern = noun.replace(/([Tt])h/g, "$1").replaceAll("ß", "ss");
  const candidates = [noun, modern, noun.replace(/(?<=.{3}(er|or|nt|st|at))in$/, "")];
  return candidates.map((candidate) => wordnet.senses(candidate)).find((senses) => senses.length > 0) ?? [];
}

/** The senses of a noun or, for an unknown compound, of its longest known head. */
export function germanSenses(noun: string, wordnet: Wordnet): readonly number[] {
  const own = simpleSenses(noun, wordnet);
  if (own.length > 0) return own;
  const isModifier = (text: string) =>
    text.endsWith("-") ||
    LINKING_ELEMENTS.some(
      (link) => text.endsWith(link) && wordnet.senses(text.slice(0, text.length - link.length)).length > 0,
    );
  for (let at = noun[1] === "-" ? 2 : SHORTEST_PART; at <= noun.length - SHORTEST_PART; at++) {
    const head = noun.slice(at).toLowerCase();
    const senses = simpleSenses(head[0].toUpperCase() + head.slice(1), wordnet);
    if (senses.length === 0 || NO_HEAD.test(head)) continue;
    if (!DOUBTFUL_HEAD.test(head) || isModifier(noun.slice(0, at))) return senses;
  }
  return [];
}
