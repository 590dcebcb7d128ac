import { classify, createContext } from "verbclass";

/** A view of rows given as arrays. */
export function viewOf(rows, unit = "weight", more = {}) {
  const columns = rows[0].length;
  const matrix = { rows: rows.length, columns, values: Float64Array.from(rows.flat()) };
  return { name: "test", features: rows[0].map((_, column) => `f${column}`), matrix, unit, ...more };
}

/** The same rows in compressed form, with their columns spread over a wide matrix. */
export function sparseViewOf(rows, unit = "weight", spread = 1) {
  const entries = rows.map((row) => [...row.entries()].filter(([, value]) => value !== 0));
  const starts = [0];
  for (const row of entries) starts.push(starts.at(-1) + row.length);
  const matrix = {
    rows: rows.length,
    columns: rows[0].length * spread,
    starts: Int32Array.from(starts),
    indices: Int32Array.from(entries.flat(), ([column]) => column * spread),
    values: Float64Array.from(entries.flat(), ([, value]) => value),
  };
  return { name: "test", features: [], matrix, unit };
}

/** Clusters the rows of views, which are called v0, v1, … `members` and `labels` of the result are in row order. */
export async function clusterRows(views, clusterers, { distance = "euclidean", k, start, ...common } = {}) {
  const verbs = Array.from({ length: [views].flat()[0].matrix.rows }, (_, row) => `v${row}`);
  const vectors = {
    kind: "vectors",
    settings: {},
    verbs,
    frequencies: verbs.map(() => 1),
    selected: [...verbs.keys()],
    views: [views].flat(),
  };
  const classes = await classify(
    vectors,
    {
      clusterers: [clusterers].flat(),
      distance,
      k,
      start: start && new Map(start.map((name, row) => [verbs[row], name === null ? [] : [String(name)]])),
    },
    await createContext({ jobs: 1, ...common }),
  );
  const members = verbs.map((verb) => classes.members.find((member) => member.verb === verb));
  return { ...classes, members, labels: members.map((member) => member.class) };
}

/** Labels renamed in order of appearance, so that equal partitions are equal. */
export function partition(labels) {
  const distinct = [...new Set(labels)];
  return [...labels].map((label) => distinct.indexOf(label));
}
