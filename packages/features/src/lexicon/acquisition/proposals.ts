import { compareText, type LexiconEntry, ranked, rounded, type Table } from "@verbclass/core";
import { DefaultMap, MultiMap, MultiSet } from "mnemonist";
import { isPrepositionPart } from "../../grammar/frame.ts";
import { lowerBound } from "../judge/rates.ts";
import { OCCURRENCES } from "./counting.ts";
import { Evidence } from "./evidence.ts";
import { type Group, totalOf } from "./occurrences.ts";
import type { PrefixRules } from "./prefix-rules.ts";
import { type Construction, constructionOf, MODIFIED, type Pattern, phraseParts, type Reading } from "./signature.ts";
import { type Disambiguator, likeliest } from "./strategies.ts";

/** About this share of parses is wrong in a way that no pattern puts right. */
const WRONG_PARSES = 0.2;
/** A frame with no more than this share of a word's occurrences is what such parses make by accident. */
const ACCIDENTAL_SHARE = 0.02;

const CONSTRUCTIONS: Record<Construction, string> = {
  clause: "clause",
  present: "present participle",
  past: "past participle",
  gerundive: "gerundive",
  bar: "-bar adjective",
  adjective: "adjective",
};
const SLOT_PARTS: Record<string, string> = { object: "a", indirect: "d", genitive: "g" };

/** The occurrences of a group, with the pattern that was chosen for them. */
interface Choice {
  group: Group;
  pattern: Pattern;
  chance: number;
}

function explain({ kind, part, parsed }: Reading): string | undefined {
  if (kind === "preposition")
    return `${part.slice(1)} ${parsed ? "is parsed as an object" : "is taken as an argument"}`;
  if (kind === "reflexive")
    return parsed ? "the reflexive is taken as inherent" : "the reflexive is taken as an object";
  if (kind === "voice") return `the participle is taken as ${part === "a" ? "passive" : "active"}`;
  if (kind === "sharing") return parsed ? "the object is shared with a coordinated verb" : undefined;
  if (kind === "correlate") return parsed ? "the clause has a correlate" : undefined;
  return parsed ? undefined : "an ambiguous case is read otherwise than parsed";
}

function reasonFor(choices: readonly Choice[], strategy: string, rule: string | undefined): string {
  const seen = new MultiSet<string>();
  for (const { group } of choices) seen.add(CONSTRUCTIONS[constructionOf(group.signature)], group.count);
  const { group, pattern } = choices[0];
  return [
    ranked(seen.multiplicities())
      .map(([name, count]) => `${count} ${name}${count > 1 ? "s" : ""}`)
      .join(", "),
    group.patterns.length > 1 ? `chosen from ${group.patterns.length} patterns by ${strategy}` : "the only pattern",
    ...pattern.readings.map(explain),
    rule,
  ]
    .filter(Boolean)
    .join("; ");
}

/** The slot of the pattern that an observed head fills, if it fills one. */
function slotFilled(observed: string, { parts }: Pattern, construction: Construction): string | undefined {
  const hasObject = parts.includes("a");
  if (observed === MODIFIED) return hasObject && construction !== "present" ? "object" : "subject";
  if (observed === "subject") return observed;
  if (observed in SLOT_PARTS) return parts.includes(SLOT_PARTS[observed]) ? observed : undefined;
  return phraseParts(`.${observed}`)
    .find((part) => isPrepositionPart(part) && parts.includes(part))
    ?.slice(1);
}

function evidenceOf(choices: readonly Choice[], table: Table): Evidence {
  const evidence = new Evidence();
  const sources = new DefaultMap<string, Map<string, Choice>>(() => new Map());
  for (const choice of choices) {
    const { word, context } = choice.group.source;
    sources.get(word).set(context, choice);
  }
  for (const [word, contexts] of sources) {
    table.forEach(word, (feature, count, context) => {
      const choice = contexts.get(context);
      if (!choice || feature === OCCURRENCES) return;
      const space = feature.indexOf(" ");
      const slot = slotFilled(feature.slice(0, space), choice.pattern, constructionOf(choice.group.signature));
      if (slot) evidence.addHead(slot, feature.slice(space + 1), count);
    });
  }
  return evidence;
}

/** A clause shows a frame better than an attribute does, and a sure choice better than a close one. */
function meritOf({ group, chance }: Choice): number {
  return Number(constructionOf(group.signature) === "clause") + chance * (1 - 1 / (group.count + 2));
}

export interface Proposer {
  table: Table;
  disambiguate: Disambiguator;
  /** Its name, for the reasons. */
  strategy: string;
  rules: PrefixRules | undefined;
  minConfidence: number;
}

/** The frames that a word's occurrences show, the commonest first. */
export function propose(verb: string, groups: readonly Group[], proposer: Proposer): LexiconEntry[] {
  const { table, strategy, rules, minConfidence } = proposer;
  const chancesOf = proposer.disambiguate(verb);
  const byFrame = new MultiMap<string, Choice>();
  for (const group of groups) {
    const chances = chancesOf(group);
    const best = likeliest(chances);
    const choice = { group, pattern: group.patterns[best], chance: chances[best] };
    byFrame.set(choice.pattern.frame, choice);
  }
  const total = totalOf(groups);
  const predicted = rules?.predict(verb);
  const examples = new Map(
    [...new Set(groups.map(({ source }) => source.word))].map((word) => [word, table.examples(word)]),
  );
  const entries = [...byFrame.associations()].flatMap(([frame, choices]): LexiconEntry[] => {
    const count = totalOf(choices.map(({ group }) => group));
    const chance = choices.reduce((sum, choice) => sum + choice.chance * choice.group.count, 0) / count;
    const beyondAccident = Math.max(0, 1 - ACCIDENTAL_SHARE / lowerBound(count, total));
    const confidence = rounded(chance * (1 - WRONG_PARSES ** count) * beyondAccident);
    if (confidence < minConfidence) return [];
    choices.sort((a, b) => meritOf(b) - meritOf(a));
    const evidence = evidenceOf(choices, table);
    for (const choice of choices) {
      const { word, context } = choice.group.source;
      evidence.addExamples(examples.get(word)!.get(context) ?? [], meritOf(choice));
    }
    const rule = predicted?.has(frame) ? `prefix rules derive it from ${rules!.split(verb)!.join("- + ")}` : undefined;
    const reason = reasonFor(choices, strategy, rule);
    const { fillers, examples: cited } = evidence;
    return [{ verb, frame, confidence, reason, count, share: rounded(count / total), fillers, examples: cited }];
  });
  return entries.sort((a, b) => b.count! - a.count! || compareText(a.frame, b.frame));
}
