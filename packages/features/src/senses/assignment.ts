// Gives any clause of a verb its sense, once the verb's senses have been found.
import {
  type Choice,
  type Clause,
  type Context,
  type Cues,
  createPlugin,
  type Division,
  type LabelledUse,
} from "@verbclass/core";
import { labelFinder } from "./labels.ts";

export interface VerbSenses extends Division<unknown> {
  /** The name of each of the inducer's sense numbers, the commonest sense first. */
  names: ReadonlyMap<number, string>;
}

/** All that it takes to give clauses their senses. It is plain data, so a job can take it. */
export interface Inventory {
  inducer: Choice;
  knowledge: unknown;
  labels: readonly LabelledUse[];
  verbs: ReadonlyMap<string, VerbSenses>;
}

/**
 * Makes the function that names the sense of a repaired and settled clause, if the inventory has its verb. A labelled
 * use keeps its label. A use that the inducer puts where it put none of the sample gets the commonest sense.
 */
export function senseAssigner({ inducer, knowledge, labels, verbs }: Inventory, context: Context) {
  const method = createPlugin("inducer", inducer, context);
  const labelOf = labelFinder(labels);
  const assigners = new Map<string, (cues: Cues) => number>();
  return (clause: Clause): string | undefined => {
    const own = verbs.get(clause.verb);
    if (!own) return undefined;
    const label = labelOf(clause);
    if (label !== undefined) return labels[label].sense;
    if (!assigners.has(clause.verb)) assigners.set(clause.verb, method.assigner(own.model, knowledge));
    const name = own.names.size > 1 ? own.names.get(assigners.get(clause.verb)!(method.cues(clause))) : undefined;
    return name ?? own.names.values().next().value;
  };
}
