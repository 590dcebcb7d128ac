// A sketch and a contrast as tidy rows: one fact in each, with a `section` that says of which kind it is.
import type { Cell } from "@verbclass/core";
import type { Contrast, Sketch } from "./records.ts";

export const SKETCH_COLUMNS = [
  "verb",
  "section",
  "frame",
  "expression",
  "slot",
  "item",
  "count",
  "share",
  "score",
] as const;

export type SketchRow = { [Column in (typeof SKETCH_COLUMNS)[number]]?: Cell };

function* factsOf({
  frequency,
  perMillionTokens,
  passive,
  auxiliary,
  rows,
  prepositions,
  nearest,
  senses = [],
}: Sketch): Generator<SketchRow> {
  yield { section: "frequency", count: frequency, score: perMillionTokens };
  if (passive !== undefined) yield { section: "passive", share: passive };
  if (auxiliary !== undefined) yield { section: "auxiliary", item: auxiliary };
  for (const { frame, expression, role, count, share, confidence, fillers = {}, examples = [] } of rows) {
    yield { section: "frame", frame, expression, item: role, count, share, score: confidence };
    for (const [slot, words] of Object.entries(fillers)) {
      for (const item of words) yield { section: "filler", frame, expression, slot, item };
    }
    for (const { text } of examples) yield { section: "example", frame, expression, item: text };
  }
  for (const { preposition, count, share } of prepositions)
    yield { section: "preposition", item: preposition, count, share };
  for (const other of nearest)
    yield { section: "nearest", item: other.verb, count: other.frequency, score: other.similarity };
  for (const { sense, label, share, frames } of senses)
    yield { section: "sense", frame: frames[0]?.frame, slot: sense, item: label, share };
}

export function sketchRows(sketch: Sketch): SketchRow[] {
  return [...factsOf(sketch)].map((fact) => ({ verb: sketch.verb, ...fact }));
}

/** The rows of both sketches, then those that set the two against each other. */
export function contrastRows({ sketches, similarity, shared, slots }: Contrast): SketchRow[] {
  const verbs = sketches.map(({ verb }) => verb);
  const rows = sketches.flatMap(sketchRows);
  if (similarity !== undefined) rows.push({ verb: verbs[0], section: "similarity", item: verbs[1], score: similarity });
  for (const [side, verb] of verbs.entries()) {
    for (const item of shared) rows.push({ verb, section: "shared feature", item });
    for (const { slot, shared: both, distinctive } of slots) {
      for (const { word, counts } of both)
        rows.push({ verb, section: "shared filler", slot, item: word, count: counts[side] });
      for (const { word, counts } of distinctive[side]) {
        rows.push({ verb, section: "distinctive filler", slot, item: word, count: counts[side] });
      }
    }
  }
  return rows;
}
