import { defineScheme, type Token } from "@verbclass/core";
import { convertingFinder, functionWord, type Phrase } from "./conversion.ts";
import { ud } from "./ud.ts";

const LABELS = `root append att aux conj coord dat det from inf locy mode ne neg num obj obl pred preverb punct que subj tfrom
  tlocy to tto`;

/** The labels in UD of a dependent that is no verb, and of one that is. An oblique may also be a plain adverb. */
const IN_UD = new Map<string, readonly [string, string]>([
  ["subj", ["nsubj", "csubj"]],
  ["obj", ["obj", "xcomp"]],
  ["dat", ["obl", "xcomp"]],
  ["inf", ["xcomp", "xcomp"]],
  ["pred", ["xcomp", "xcomp"]],
  ["aux", ["aux", "aux"]],
  ["preverb", ["compound:preverb", "compound:preverb"]],
  ["coord", ["conj", "conj"]],
  ["conj", ["cc", "advcl"]],
  ["att", ["nmod:poss", "acl"]],
  ["append", ["appos", "parataxis"]],
  ["det", ["det", "det"]],
  ["ne", ["compound", "compound"]],
  ["num", ["nummod", "nummod"]],
  ["neg", ["advmod", "advmod"]],
  ["punct", ["punct", "punct"]],
  ..."obl mode locy from to tlocy tfrom tto".split(" ").map((label) => [label, ["obl", "advcl"]] as const),
]);

const isVerb = ({ upos }: Token) => upos === "VERB" || upos === "AUX";

/** A postposition heads its noun, a conjunction its clause or conjunct, and the future's `fog` its infinitive. */
function demote(head: Token, child: Token): string | undefined {
  if (child.label === "att" && head.upos === "ADP") return "case";
  if (head.label === "conj" && child.label === "coord") return "cc";
  if (head.label === "conj" && child.label === "att") return "mark";
  return child.label === "inf" && head.lemma === "fog" ? "aux" : undefined;
}

function relabel(phrase: Phrase): string {
  const { word, label, head } = phrase;
  if (functionWord(phrase, "cc")) return "conj";
  const marker = functionWord(phrase, "mark");
  if (marker) return marker.lemma === "hogy" && isVerb(word) ? "ccomp" : "advcl";
  const [ofWord, ofVerb] = IN_UD.get(label) ?? ["dep", "dep"];
  // A clause under a verb, without a conjunction, is reported speech or a relative clause without a head.
  if (isVerb(word)) return ofVerb === "acl" && head && isVerb(head) ? "ccomp" : ofVerb;
  const nominal = /^(NOUN|PROPN|PRON|NUM)$/.test(word.upos) || functionWord(phrase, "case");
  return ofWord === "obl" && !nominal && label !== "obl" && label !== "dat" ? "advmod" : ofWord;
}

export const szeged = defineScheme({
  name: "szeged",
  summary: "The labels of the Szeged Dependency Treebank, as emtsv and magyarlanc write for Hungarian",
  labels: LABELS.split(/\s+/),
  create: (_, context) => convertingFinder({ demote, relabel }, ud.create({}, context)),
});
