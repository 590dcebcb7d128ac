import { type ClassDescription, type Classes, type Vectors, verbsByMainClass } from "@verbclass/core";
import { centrality, profilesOf } from "./profiles.ts";
import { nameable, tellingFeatures } from "./telling.ts";

const LABEL_VERBS = 3;
const FEATURES = 8;

/**
 * Labels each class by its central verbs, and names the features that hold it together. Its coherence is the mean
 * likeness of two members. Verbs that the vectors lack have no say.
 */
export function describeClasses(vectors: Vectors, { members }: Pick<Classes, "members">): ClassDescription[] {
  const places = new Map(vectors.verbs.map((verb, row) => [verb, row]));
  const profiles = profilesOf(vectors.views);
  const [central, telling] = [centrality(profiles), tellingFeatures(nameable(profiles))];
  const classes = verbsByMainClass({ members });
  return [...classes].map(([name, verbs]) => {
    const rows = verbs.flatMap((verb) => places.get(verb) ?? []);
    const likeness = central(rows);
    // A reader knows a class best by verbs that are both central and common.
    const fitness = rows.map((row, at) => likeness[at] * Math.log(1 + vectors.frequencies[row]));
    const byFitness = [...rows.keys()].sort((a, b) => fitness[b] - fitness[a]).map((at) => vectors.verbs[rows[at]]);
    return {
      class: name,
      label: (rows.length > 0 ? byFitness : verbs).slice(0, LABEL_VERBS).join(", "),
      features: telling(rows, FEATURES),
      coherence: Number((likeness.reduce((sum, value) => sum + value, 0) / (rows.length || 1)).toFixed(4)),
    };
  });
}
