import { defineTransform, perSymbol } from "@verbclass/core";

/** Follows the lemma of a verb's reflexive uses, as in `vorstellen+refl`. */
export const REFLEXIVE_SUFFIX = "+refl";

const reflexiveOf = perSymbol((verb: string) => verb + REFLEXIVE_SUFFIX);

export const reflexives = defineTransform({
  name: "reflexives",
  summary: "Makes the reflexive uses of a verb a verb of their own; --reflexives chooses it",
  create: () => (clause) =>
    clause.slots.some((slot) => slot.function === "reflexive") ? { ...clause, verb: reflexiveOf(clause.verb) } : clause,
});
