// Draws uses of verbs from a corpus. Whether a clause is drawn depends on nothing but the clause, its verb's frequency and
// the seed, so a verb's senses are the same whichever other verbs are asked for.
import {
  type Choice,
  type ClausePlace,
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
/** Nearly all clauses of a common verb are skipped, and so many take less time than starting a thread. */
const SKIPPED_PER_THREAD = 1_000_000;
const LOTS = 2 ** 32;

export interface Use extends Evidence {
  lot: number;
  cues: Cues;
  /** The place of its label. */
  label?: number | undefined;
  /** Set on a labelled use that chance did not draw. It says nothing about shares. */
  extra?: true;
}

/** Uses in lists of JSON. Texts pass between threads several times faster than objects, and take less memory. */
export type PackedUses = string[];

/** The uses in the order of their lots, which is the same however the corpus was read. */
export function unpackUses(packed: PackedUses): Use[] {
  return packed.flatMap((list): Use[] => JSON.parse(list)).sort((a, b) => a.lot - b.lot);
}

export interface Draw {
  inducer: Choice;
  /** The verbs, with their frequencies. */
  verbs: ReadonlyMap<string, number>;
  /** About this many uses of each verb are drawn, or all if it has no more. */
  size: number;
  labels: readonly LabelledUse[];
  valencies: ReadonlyMap<string, Valency>;
}

export const sampleJob = defineClauseJob({
  name: "sense-sample",
  summary: "Draws the uses from which senses are found",
  start({ inducer, verbs, size, labels, valencies, learning }: Draw & { learning: Learning }, context) {
    const [repair, labelOf] = [clauseRepairer(learning, context), labelFinder(labels)];
    const method = createPlugin("inducer", inducer, context);
    const block = new Map<string, Use[]>();
    let [lemma, frequency] = ["", 0];
    /** About the number of the verb's uses that have a lower lot. It is nothing for a verb that was not asked for. */
    function rankOf(place: ClausePlace): number | undefined {
      if (place.verb !== lemma)
        [lemma, frequency] = [place.verb, verbs.get(learning.repairs.get(place.verb) ?? place.verb) ?? 0];
      return frequency > 0 ? (lotOf(place, context.seed) / LOTS) * frequency : undefined;
    }
    function skips(place: ClausePlace): boolean {
      const rank = rankOf(place);
      return rank === undefined || (rank >= size && labelOf(place) === undefined);
    }
    return {
      skips,
      take(given) {
        const clause = given.onlyFor === undefined && !skips(given) && repair(given);
        if (!clause) return;
        const [rank, label] = [rankOf(given)!, labelOf(given)];
        const use = evidenceOf(clause, valencies.get(clause.verb), rank < CITED_ANYWAY) as Use;
        use.lot = lotOf(given, context.seed);
        use.cues = method.cues(clause);
        if (label !== undefined) use.label = label;
        if (rank >= size) use.extra = true;
        block.get(clause.verb)?.push(use) ?? block.set(clause.verb, [use]);
      },
      flush() {
        const drawn = [...block].map(([verb, uses]) => [verb, JSON.stringify(uses)] as const);
        block.clear();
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

/** The drawn and the labelled uses of each verb. A verb without any is left out. */
export async function drawUses(study: Study, draw: Draw): Promise<[string, PackedUses][]> {
  const verbs = [...draw.verbs.keys()];
  const { learning, needs } = await readingOf(study, draw.inducer, verbs);
  const uses = new Map(verbs.map((verb) => [verb, [] as PackedUses]));
  const isQuick = needs.lemmas && verbs.length === 1 && draw.verbs.get(verbs[0])! < SKIPPED_PER_THREAD;
  const reading = { ...needs, byVerb: true, ...(isQuick && { jobs: 1 }) };
  for await (const { output } of study.scan(sampleJob, { ...draw, learning }, reading)) {
    for (const [verb, own] of output) uses.get(verb)!.push(own);
  }
  return [...uses].filter(([, own]) => own.length > 0);
}
