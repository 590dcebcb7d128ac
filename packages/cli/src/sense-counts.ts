// Counts a corpus with each sense as a verb of its own.
import {
  Counting,
  type CountSetup,
  type Counts,
  clauseRepairer,
  defineClauseJob,
  type Learning,
  learningOf,
  type Study,
  stagesOf,
  startTallying,
  tablesOf,
} from "@verbclass/core";
import { type Inventory, senseAssigner } from "@verbclass/features";

/** The name under which a sense is counted. A verb with one sense keeps its own, by which other verbs' tables know it. */
export function countedName({ verbs }: Inventory, verb: string, sense: string): string {
  return verbs.get(verb)!.names.size > 1 ? `${verb}#${sense}` : verb;
}

export const countSensesJob = defineClauseJob({
  name: "count-senses",
  summary: "Counts tables over the clauses of a corpus, by their senses",
  start({ setup, inventory, learning }: { setup: CountSetup; inventory: Inventory; learning: Learning }, context) {
    const [repair, senseOf] = [clauseRepairer(learning, context), senseAssigner(inventory, context)];
    const tallying = startTallying(setup, context);
    return {
      ...tallying,
      take(given) {
        const clause = repair(given);
        if (!clause) return;
        const sense = senseOf(clause);
        tallying.take(sense ? { ...clause, verb: countedName(inventory, clause.verb, sense) } : clause);
      },
    };
  },
});

/** The tables that the study's stages read, repaired and settled. The verbs that the inventory lacks stay whole. */
export async function countSenses(study: Study, inventory: Inventory): Promise<Counts> {
  const { registry } = study.context;
  const settings = await study.settings(tablesOf(stagesOf(study), registry));
  const { observers = [] } = registry.get("inducer", inventory.inducer);
  const needs = { ...settings, observers: [...new Set([...(settings.observers ?? []), ...observers])], byVerb: true };
  const counting = new Counting(settings);
  const own = { setup: counting.setup, inventory, learning: await learningOf(study) };
  return counting.of(study.scan(countSensesJob, own, needs));
}
