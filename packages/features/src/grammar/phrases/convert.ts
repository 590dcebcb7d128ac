import { nameSome, type Tree, type TreeNode, VerbclassError, type Word } from "@verbclass/core";
import { type CompiledRules, compileRules } from "./head-rules.ts";
import { type Phrase, phraseOver } from "./phrase.ts";
import { reshape } from "./reshape.ts";
import { HISTORICAL } from "./rules/historical.ts";
import { PENN } from "./rules/penn.ts";
import { TIGER } from "./rules/tiger.ts";
import { TUEBA } from "./rules/tueba.ts";

const FAMILIES = [PENN, TIGER, TUEBA, HISTORICAL].map(compileRules);
/** A tree with fewer words or phrases than this is too small to be refused for their labels. */
const TELLING = 4;
const LEAST_KNOWN_SHARE = 0.5;

const BRACKETS = new Map(Object.entries({ LRB: "(", RRB: ")", LSB: "[", RSB: "]", LCB: "{", RCB: "}" }));
/** The Penn Treebank also writes a backslash before `/` and `*`. */
const ESCAPE = /[-*]([LR][RSC]B)[-*]|\\([/*])/g;
const PUNCTUATION = /^[^\p{L}\p{N}]+$/u;

/** The rules that know most of a tree's labels. */
function familyOf(top: Phrase): CompiledRules {
  const all = top.descendants().filter(({ category }) => !/^(|ROOT|TOP|VROOT|@.*)$/.test(category));
  const unknownTo = ({ isTag, isCategory, isEmpty }: CompiledRules) =>
    all.filter((phrase) => !(phrase.word ? isTag(phrase) || isEmpty(phrase) : isCategory(phrase)));
  let [family, unknown] = [FAMILIES[0], all];
  for (const other of FAMILIES) {
    const left = unknown.length > 0 ? unknownTo(other) : unknown;
    if (left.length < unknown.length) [family, unknown] = [other, left];
  }
  for (const words of [true, false]) {
    const ofKind = ({ word, text }: Phrase) => (words ? word && !PUNCTUATION.test(text) : !word);
    const [total, strange] = [all.filter(ofKind), unknown.filter(ofKind)];
    if (total.length < TELLING || strange.length <= (1 - LEAST_KNOWN_SHARE) * total.length) continue;
    const labels = nameSome([...new Set(strange.map(({ category }) => JSON.stringify(category.slice(0, 20))))]);
    throw new VerbclassError(
      `found ${words ? "tags" : "phrases"} such as ${labels}, expected those of ${FAMILIES.map(({ name }) => name).join(", ")}`,
      "There are no head rules for other treebanks, so convert the trees to dependencies first",
    );
  }
  return family;
}

function headOf(phrase: Phrase, rules: CompiledRules): Phrase {
  const { children } = phrase;
  if (children.length === 1) return children[0];
  for (const { fits, choices } of rules.heads) {
    if (!fits(phrase)) continue;
    for (const { fits, last } of choices) {
      const head = last ? children.findLast(fits) : children.find(fits);
      if (head) return head;
    }
  }
  return children.find(({ word }) => !PUNCTUATION.test(word!.text)) ?? children[0];
}

/** The relation of a phrase that is no head, and the word that it depends on. */
function attach(phrase: Phrase, rules: CompiledRules): [relation: string, governor: Phrase] {
  const parent = phrase.parent!;
  const rule = rules.relations.find(({ fits }) => fits(phrase));
  let governor = parent;
  if (rule?.siblings) {
    const siblings = rule.siblings(parent);
    governor =
      siblings.find(({ place }) => place > phrase.place) ?? siblings.find((other) => other !== phrase) ?? parent;
  }
  while (rule?.raised && governor.word === parent.word && governor.parent?.word) governor = governor.parent;
  return [rule?.relation ?? "dep", governor.word!];
}

function describe(word: Phrase, rules: CompiledRules): Word {
  const { form = "", lemma, morphology } = word.node;
  const analysis = rules.words.find(({ fits }) => fits(word))?.analysis;
  const inTag = /(?:^|\|)lem=([^|]+)/.exec(word.features ?? "")?.[1];
  return {
    form: form.replace(ESCAPE, (_, name, character) => BRACKETS.get(name) ?? character),
    // TüBa-D/Z adds a verb's use to its lemma (`werden%passiv`), and has `#refl` for reflexive pronouns.
    lemma: (lemma ?? inTag)?.replace(/(?<=.)%[a-z]+$|^#refl$/, "") || analysis?.lemma,
    xpos: analysis?.xpos ?? word.category,
    feats: morphology || word.features?.replace(/(?:^|\|)lem=[^|]+/, "") || analysis?.feats,
    head: 0,
    label: "root",
  };
}

/** Turns a phrase-structure tree into dependencies: each phrase is represented by its head word. */
export function convertTree({ id, roots, leaves }: Tree): { id: string | undefined; words: Word[] } {
  const top = phraseOver(roots);
  const rules = familyOf(top);
  reshape(top, rules);
  const phrases = top.descendants().slice(1);
  for (const phrase of phrases.toReversed()) {
    if (phrase.word) continue;
    phrase.head = headOf(phrase, rules);
    phrase.word = phrase.head.word;
  }
  const described = new Map<TreeNode, Word>();
  for (const phrase of phrases) if (phrase.word === phrase) described.set(phrase.node, describe(phrase, rules));
  const real = leaves.filter((leaf) => described.has(leaf));
  const numbers = new Map(real.map((leaf, place) => [leaf, place + 1]));
  for (const phrase of phrases) {
    if (phrase.parent === top || phrase.parent!.head === phrase) continue;
    const [label, governor] = attach(phrase, rules);
    Object.assign(described.get(phrase.word!.node)!, { label, head: numbers.get(governor.node) });
  }
  return {
    id: id || leaves.find(({ label }) => label === "ID")?.form,
    words: real.map((leaf) => described.get(leaf)!),
  };
}
