import { perSymbol } from "../corpus/sentence/tag.ts";
import type { Grammar } from "../plugins/grammar.ts";

/** Follows the lemma of a verb's reflexive uses, as in `vorstellen+refl`. */
export const REFLEXIVE_SUFFIX = "+refl";

/** The grammar in which the reflexive uses of a verb are a verb of their own. Slots and frames stay as they are. */
export function withReflexives(grammar: Grammar): Grammar {
  const reflexive = perSymbol((verb: string) => verb + REFLEXIVE_SUFFIX);
  return {
    ...grammar,
    clause(predicate, others) {
      const clause = grammar.clause(predicate, others);
      if (clause?.slots.some((slot) => slot.function === "reflexive")) clause.verb = reflexive(clause.verb);
      return clause;
    },
  };
}
