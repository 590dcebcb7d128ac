import { type Classes, verbsByMainClass } from "@verbclass/core";

/**
 * For each class, how well another clustering finds it again: its highest Jaccard coefficient with any class of that
 * clustering (Hennig 2007). A verb that the other clustering lacks or leaves unassigned counts as lost.
 */
export function recoveryOf(classes: Pick<Classes, "members">, other: Pick<Classes, "members">): Map<string, number> {
  const others = [...verbsByMainClass(other).values()];
  const classOf = new Map(others.flatMap((verbs) => verbs.map((verb) => [verb, verbs])));
  const recovery = new Map<string, number>();
  for (const [name, verbs] of verbsByMainClass(classes)) {
    const shared = new Map<string[], number>();
    for (const verb of verbs) {
      const found = classOf.get(verb);
      if (found) shared.set(found, (shared.get(found) ?? 0) + 1);
    }
    const coefficients = [...shared].map(([found, both]) => both / (verbs.length + found.length - both));
    recovery.set(name, Math.max(0, ...coefficients));
  }
  return recovery;
}
