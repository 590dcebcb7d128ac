import type { Classes, Context, Vectors } from "@verbclass/core";
import type { Evidence, ReportTree } from "./contents.ts";
import { projectVerbs } from "./map.ts";

function treeOf({ tree, members, settings }: Classes): ReportTree | undefined {
  const places = new Map(members.map(({ verb }, place) => [verb, place]));
  if (!tree || tree.merges.length !== tree.leaves.length - 1 || !tree.leaves.every((verb) => places.has(verb)))
    return undefined;
  return {
    leaves: tree.leaves.map((verb) => places.get(verb)!),
    merges: tree.merges.map(({ left, right, height }) => [left, right, Number(height.toPrecision(4))]),
    method: `${settings.clusterers?.[0]}`,
  };
}

export async function likenessOf(classes: Classes, _vectors: Vectors | undefined, context: Context) {
  const nearest: Evidence["nearest"][] = [];
  return { nearest, points: projectVerbs(nearest, context.seed), tree: treeOf(classes) };
}
