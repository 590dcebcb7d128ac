import { likenessViews } from "@verbclass/cluster";
import { type Classes, type Context, classify, nameOf, type Vectors } from "@verbclass/core";
import type { ReportTree } from "./contents.ts";

/** Nothing for a tree that is in pieces, or whose verbs were filtered out of the classes. */
function reportTree({ tree }: Classes, places: ReadonlyMap<string, number>, method: string): ReportTree | undefined {
  if (!tree?.leaves.every((verb) => places.has(verb))) return undefined;
  const joined = tree.merges.flatMap(({ left, right }) => [left, right]).filter((node) => node < tree.leaves.length);
  if (joined.length !== tree.merges.length + 1) return undefined;
  return {
    leaves: tree.leaves.map((verb) => places.get(verb)!),
    merges: tree.merges.map(({ left, right, height }) => [left, right, Number(height.toPrecision(4))]),
    method,
  };
}

/** The clusterers' tree, or else one of the selected vectors. */
export async function treeOf(
  classes: Classes,
  verbs: readonly string[],
  vectors: Vectors | undefined,
  context: Context,
): Promise<ReportTree | undefined> {
  const places = new Map(verbs.map((verb, place) => [verb, place]));
  const own = reportTree(
    classes,
    places,
    `clustered by ${classes.settings.clusterers?.map(nameOf).join(" and ") ?? "an unknown method"}`,
  );
  if (own || !vectors || vectors.selected.length < 2) return own;
  // The same likeness as that of the nearest verbs.
  const views = likenessViews(vectors.views);
  const made = await classify(
    { ...vectors, views },
    { clusterers: ["ward"], distance: "cosine", k: 1 },
    { ...context, note() {} },
  );
  return reportTree(made, places, "clustered anew by Ward's linkage on cosines");
}
