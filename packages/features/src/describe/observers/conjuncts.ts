import { defineObserver } from "@verbclass/core";

export const conjuncts = defineObserver({
  name: "conjuncts",
  summary: "The earlier verb to which the verb is coordinated",
  namesVerbs: true,
  create: () => {
    // Clauses come in the order of their verbs, so the earlier one is known, with its particle.
    const verbs: string[] = [];
    let current = -1;
    return (clause, { verb, conjunct }) => {
      const { hash } = verb.sentence;
      if (hash !== current) verbs.length = 0;
      current = hash;
      verbs[verb.index] = clause.verb;
      const earlier = conjunct && conjunct.index < verb.index ? verbs[conjunct.index] : undefined;
      return earlier === undefined ? [] : [earlier];
    };
  },
});
