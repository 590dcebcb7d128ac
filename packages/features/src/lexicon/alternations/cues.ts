// Turns a verb's counts into the cues that an alternation's weights apply to. Every cue is smoothed, so that a verb
// that was seen twice lies near the average verb and not at an extreme.
import { type AlternationCue, leading, sumOf } from "@verbclass/core";
import type { Usage } from "./usage.ts";

/** A verb's share of anything starts from that of the average verb, with the weight of this many clauses. */
const PRIOR_CLAUSES = 10;
/** The verbs with this many clauses make up the average. Rarer ones are often the parser's inventions. */
const ESTABLISHED = 20;
/** A parser is taken to find a variant that the verb lacks in this share of the clauses that resemble it. */
const ERROR_RATE = 0.002;
/** The same for a subject or an object that is wrongly found or lost, which is commoner. */
const TRANSITIVITY_ERROR_RATE = 0.01;
/** An alternating verb has about this many transitives with a stated subject for each second variant with a thing. */
const AGENTS_PER_THING = 3;
const SHARED_SHOWN = 5;

type Cue = (usage: Usage) => number;

/** The logarithm of a count's smoothed share of the verb's clauses. */
function logShare(count: Cue, usages: readonly Usage[]): Cue {
  const established = usages.filter(({ clauses }) => clauses >= ESTABLISHED);
  const sample = established.length > 0 ? established : usages;
  const average = Math.max(ERROR_RATE, sumOf(sample.map((usage) => count(usage) / usage.clauses)) / sample.length);
  return (usage) => Math.log((count(usage) + PRIOR_CLAUSES * average) / (usage.clauses + PRIOR_CLAUSES));
}

/** The mean agentivity of a slot's fillers, starting from that of two fillers of the same slot of any verb. */
function agentivity(slot: "subjects" | "objects", usages: readonly Usage[]): Cue {
  const total = (part: "persons" | "all") => sumOf(usages.map((usage) => usage[slot][part]));
  const average = total("persons") / (total("all") || 1);
  return (usage) => (usage[slot].persons + 2 * average) / (usage[slot].all + 2);
}

/** How far a count exceeds what a parser's errors would give the verb, on a logarithmic scale from 0. */
function beyondError(count: number, { counts, objects }: Usage, rate = ERROR_RATE): number {
  return Math.log1p(count / (1 + rate * Math.max(counts[0] + counts[1], objects.all)));
}

/** The Bhattacharyya coefficient of the participant's nouns in the two variants, shrunk where there are few. */
function overlap({ first, second }: Usage): number {
  let common = 0;
  for (const [noun, count] of second.nouns) common += Math.sqrt(count * (first.nouns.get(noun) ?? 0));
  return common / Math.sqrt((sumOf(first.nouns.values()) + 3) * (sumOf(second.nouns.values()) + 3));
}

export type OwnCue = Exclude<AlternationCue, "neighbours">;

/** The cues that a verb's own counts give, as functions. `usages` are those of all verbs. */
export function ownCues(usages: readonly Usage[]): Record<OwnCue, Cue> {
  const agents = logShare(({ subjects }) => subjects.all, usages);
  const things = logShare(({ second }) => second.things, usages);
  return {
    both: (usage) => beyondError(Math.min(...usage.counts), usage),
    overlap,
    first: logShare(({ counts }) => counts[0], usages),
    things,
    weaker: (usage) => Math.min(agents(usage), things(usage) + Math.log(AGENTS_PER_THING)),
    changes: (usage) => beyondError(Math.min(usage.subjects.all, usage.second.things), usage, TRANSITIVITY_ERROR_RATE),
    persons: logShare(({ second }) => second.persons, usages),
    recipients: (usage) => beyondError(Math.min(usage.counts[0], usage.second.persons), usage),
    pronouns: logShare(({ second }) => second.pronouns, usages),
    alone: logShare(({ alone }) => alone, usages),
    agents,
    subjects: agentivity("subjects", usages),
    objects: agentivity("objects", usages),
  };
}

export const CUES = [...Object.keys(ownCues([])), "neighbours"] as AlternationCue[];

/**
 * The nouns that are the participant in both variants, the best attested first. A noun that is as often the subject of
 * the transitive says little, since it may simply have stayed the subject.
 */
export function sharedNouns({ first, second, subjects }: Usage): string[] {
  const shared = [...second.nouns].flatMap(([noun, count]): [string, number][] => {
    const moved = first.nouns.get(noun);
    return moved ? [[noun, (Math.min(moved, count) * moved) / (moved + (subjects.nouns.get(noun) ?? 0))]] : [];
  });
  return leading(shared, SHARED_SHOWN);
}
