// Lists every use of some verbs with its sense, and finds the verbs of labelled uses.
import {
  clauseRepairer,
  defineClauseJob,
  type LabelledUse,
  type Learning,
  learningOf,
  type Occurrence,
  type Study,
  sentenceName,
} from "@verbclass/core";
import { type Inventory, senseAssigner } from "./assignment.ts";
import { labelFinder } from "./labels.ts";
import { readingOf } from "./sample.ts";

export const occurrencesJob = defineClauseJob({
  name: "sense-occurrences",
  summary: "Gives each use of some verbs its sense",
  start({ inventory, learning }: { inventory: Inventory; learning: Learning }, context) {
    const [repair, senseOf] = [clauseRepairer(learning, context), senseAssigner(inventory, context)];
    const rows: Occurrence[] = [];
    return {
      take(given) {
        const clause = given.onlyFor === undefined ? repair(given) : undefined;
        const sense = clause && senseOf(clause);
        if (sense)
          rows.push({ sentence: sentenceName(clause.sentence), token: clause.token, verb: clause.verb, sense });
      },
      flush: () => rows.splice(0),
    };
  },
});

/** The uses of the inventory's verbs, in batches and in corpus order. */
export async function* findOccurrences(study: Study, inventory: Inventory): AsyncGenerator<Occurrence[]> {
  const { learning, needs } = await readingOf(study, inventory.inducer, [...inventory.verbs.keys()]);
  for await (const { output } of study.scan(occurrencesJob, { inventory, learning }, needs)) yield output;
}

export const labelledVerbsJob = defineClauseJob({
  name: "labelled-verbs",
  summary: "Finds the verbs of labelled uses",
  start({ labels, learning }: { labels: readonly LabelledUse[]; learning: Learning }, context) {
    const [repair, labelOf] = [clauseRepairer(learning, context), labelFinder(labels)];
    const verbs: string[] = [];
    return {
      take(given) {
        const clause = given.onlyFor === undefined && labelOf(given) !== undefined && repair(given);
        if (clause) verbs.push(clause.verb);
      },
      flush: () => verbs.splice(0),
    };
  },
});

/** The verbs that have a labelled use anywhere in the corpus, in text order. */
export async function labelledVerbs(study: Study, labels: readonly LabelledUse[]): Promise<string[]> {
  const whole = await study.with({ where: undefined });
  const verbs = new Set<string>();
  for await (const { output } of whole.scan(labelledVerbsJob, { labels, learning: await learningOf(whole) })) {
    for (const verb of output) verbs.add(verb);
  }
  return [...verbs].sort();
}
