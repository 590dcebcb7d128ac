// Draws uses of verbs from a corpus. Whether a clause is drawn depends on nothing but the clause, its verb's frequency and
// the seed, so a verb's senses are the same whichever other verbs are asked for.
import {
  type Choice,
  type Cues,
  clauseRepairer,
  createPlugin,
  defineClauseJob,
  type LabelledUse,
  type Learning,
  type Study,
} from "@verbclass/core";
import { lotOf } from "../lexicon/concordance.ts";
import type { Valency } from "../lexicon/judge/valency.ts";
import { selectionOf } from "../lexicon/selection.ts";
import { type Evidence, evidenceOf } from "./describe.ts";
import { labelFinder } from "./labels.ts";

/** For more verbs than this, reading a whole store on all threads is faster than looking up each. */
const MOST_LOOKED_UP = 100;
/** About this many uses of a verb keep their sentence however poor it is, so that each sense has some example. */
const CITED_ANYWAY = 100;
const LOTS = 2 ** 32;

export interface Use extends Evidence {
  /** Joined by tabs, since one text passes between threads much faster than a list. */
  cues: string;
  /** The place of its label. */
  label?: number | undefined;
  /** Set on a labelled use that chance did not draw. It says nothing about shares. */
  extra?: true;
}

export const cuesOf = ({ cues }: Use): Cues => (cues ? cues.split("\t") : []);

export interface Draw {
  inducer: Choice;
  /** The verbs, with their frequencies. */
  verbs: ReadonlyMap<string, number>;
  /** About this many uses of each verb are drawn, or all if it has no more. */
  size: number;
  labels?: readonly LabelledUse[] | undefined;
  /** With these, the uses carry the evidence that describes a sense. */
  valencies?: ReadonlyMap<string, Valency> | undefined;
}

export const sampleJob = defineClauseJob({
  name: "sense-sample",
  summary: "Draws the uses from which senses are found",
  start({ inducer, verbs, size, labels = [], valencies, learning }: Draw & { learning: Learning }, context) {
    const [repair, labelOf] = [clauseRepairer(learning, context), labelFinder(labels)];
    const method = createPlugin("inducer", inducer, context);
    let block = new Map<string, Use[]>();
    return {
      take(given) {
        const frequency = given.onlyFor === undefined && verbs.get(learning.repairs.get(given.verb) ?? given.verb);
        if (!frequency) return;
        // This is about the number of the verb's uses that have a lower lot.
        const rank = (lotOf(given, context.seed) / LOTS) * frequency;
        const label = labelOf(given);
        const clause = (rank < size || label !== undefined) && repair(given);
        if (!clause) return;
        const use: Use = { cues: method.cues(clause).join("\t") };
        if (label !== undefined) use.label = label;
        if (rank >= size) use.extra = true;
        if (valencies) Object.assign(use, evidenceOf(clause, valencies.get(clause.verb), rank < CITED_ANYWAY));
        block.get(clause.verb)?.push(use) ?? block.set(clause.verb, [use]);
      },
      flush() {
        const drawn = block;
        block = new Map();
        return drawn;
      },
    };
  },
});

/** What a job needs to see the repaired clauses of some verbs as an inducer wants them, and what its scan needs. */
export async function readingOf(study: Study, inducer: Choice, verbs: readonly string[]) {
  const { observers = [] } = study.context.registry.get("inducer", inducer);
  const { learning, reading } = await selectionOf(study, verbs.length > MOST_LOOKED_UP ? undefined : verbs);
  return { learning, needs: { ...reading, observers } };
}

/** The drawn and the labelled uses of each verb, in corpus order. */
export async function drawUses(study: Study, draw: Draw): Promise<Map<string, Use[]>> {
  const verbs = [...draw.verbs.keys()];
  const { learning, needs } = await readingOf(study, draw.inducer, verbs);
  const uses = new Map(verbs.map((verb) => [verb, [] as Use[]]));
  for await (const { output } of study.scan(sampleJob, { ...draw, learning }, needs)) {
    for (const [verb, own] of output) for (const use of own) uses.get(verb)!.push(use);
  }
  return uses;
}
