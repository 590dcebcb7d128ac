import { defineScheme, type Sentence, type Token, universalTag } from "@verbclass/core";
import { type Conversion, convertingFinder, functionWord, type Phrase } from "./conversion.ts";
import { ud } from "./ud.ts";

/** The labels of the shared tasks of 2008 and 2009, and after them those of 2007, which PukWaC has. */
const LABELS = `root adv amod appo bnf conj coord dep dir dtv ext extr hmod hyph im lgs loc loc-prd mnr name nmod obj oprd p
  pmod posthon prd prn prp prt put sbj sub suffix title tmp vc voc cc clf exp gap iobj vmod`;

/** The labels in UD of a dependent that is no verb, and of one that is. An oblique may also be a plain adverb. */
const IN_UD = new Map<string, readonly [string, string]>([
  ["sbj", ["nsubj", "csubj"]],
  ["obj", ["obj", "ccomp"]],
  ["iobj", ["iobj", "ccomp"]],
  ["prd", ["xcomp", "xcomp"]],
  ["oprd", ["xcomp", "xcomp"]],
  ["vc", ["xcomp", "xcomp"]],
  ["vmod", ["obl", "xcomp"]],
  ["extr", ["dep", "csubj"]],
  ["exp", ["dep", "csubj"]],
  ["lgs", ["obl:agent", "advcl"]],
  ["prt", ["compound:prt", "compound:prt"]],
  ["coord", ["conj", "conj"]],
  ["cc", ["cc", "cc"]],
  ["nmod", ["nmod", "acl"]],
  ["appo", ["appos", "acl"]],
  ["amod", ["advmod", "advcl"]],
  ["prn", ["parataxis", "parataxis"]],
  ["voc", ["vocative", "dep"]],
  ["p", ["punct", "punct"]],
  ...`adv bnf dir dtv ext loc mnr prp put tmp`.split(" ").map((label) => [label, ["obl", "advcl"]] as const),
]);

const isVerb = ({ upos }: Token) => upos === "VERB" || upos === "AUX";
const isParticiple = ({ xpos }: Token) => xpos === "VBN" || xpos === "VBD";
const isMarker = ({ xpos }: Token) => xpos === "IN" || xpos === "TO";

function demote(head: Token, child: Token): string | undefined {
  switch (child.label) {
    case "vc":
      if (!isVerb(head) || !isVerb(child)) return undefined;
      return /^(be|get)$/.test(head.lemma) && isParticiple(child) ? "aux:pass" : "aux";
    case "im":
    case "sub":
      return "mark";
    case "conj":
      return "cc";
    case "pmod":
    case "lgs":
      if (child.label === "lgs" && !isMarker(head)) return undefined;
      return isVerb(child) ? "mark" : "case";
    default:
      return undefined;
  }
}

function relabel(phrase: Phrase): string {
  const { word, head } = phrase;
  const label = phrase.label.split("-", 1)[0];
  // In the labels of 2007, a complementiser and `to` depend on their verb.
  if (label === "vmod" && isMarker(word)) return "mark";
  if (word.xpos === "EX") return "expl";
  if (label === "prd" && head?.children.some(({ xpos }) => xpos === "EX")) return "nsubj";
  const [ofWord, ofVerb] = IN_UD.get(label) ?? ["dep", "dep"];
  if (isVerb(word)) {
    if (ofVerb !== "acl") return ofVerb;
    if (head && word.index < head.index) return "amod";
    const first = phrase.functionWords[0]?.token ?? word;
    return first.feature("VerbForm") === "Fin" ? "acl:relcl" : "acl";
  }
  if (functionWord(phrase, "case")) return ofWord === "obj" || ofWord === "iobj" ? "obl" : ofWord;
  if (ofWord === "nmod" && word.upos === "DET") return "det";
  return ofWord === "obl" && !/^(NOUN|PROPN|PRON)$/.test(word.upos) ? "advmod" : ofWord;
}

const CONVERSION: Conversion = { demote, relabel };

/** Chinese has the tag `VV` too, so only these English labels show that it is TreeTagger's base form. */
function withBaseForms(sentence: Sentence, baseForm: Token["tag"]): Sentence {
  for (const token of sentence.tokens) if (token.xpos === "VV") token.tag = baseForm;
  return sentence;
}

export const conll2008 = defineScheme({
  name: "conll2008",
  summary: "The English labels of the CoNLL shared tasks of 2007 to 2009, as in PukWaC and Mate's English model",
  labels: LABELS.split(/\s+/),
  create(_, context) {
    const find = convertingFinder(CONVERSION, ud.create({}, context));
    const baseForm = universalTag("", "VB", "");
    return (sentence) => find(withBaseForms(sentence, baseForm));
  },
});
