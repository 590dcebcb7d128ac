// A sketch and a contrast as text that fits one screen. Rows and JSON hold what is left out here.
import type { Citation, LexiconEntry } from "@verbclass/core";
import { alignedLines } from "../terminal/rows.ts";
import { senseLines } from "../terminal/sense-lines.ts";
import type { Contrast, Sketch } from "./records.ts";

const WIDTH = 100;
/** The frames that are shown with fillers and an example. The others are only named. */
const FRAMES_IN_FULL = 5;
const FRAMES_CONTRASTED = 10;
const LABEL_WIDTH = 14;

const number = (count = 0) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
const percent = (share = 0) => (share > 0 && share < 0.005 ? "<1%" : `${(100 * share).toFixed(0)}%`);

/** Items after a label, on at most `most` lines. An ellipsis stands for those that do not fit. */
function labelled(label: string, items: readonly string[], most = 2): string[] {
  const start = `${label} `.padEnd(LABEL_WIDTH);
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + item.length + 4 <= WIDTH) lines[lines.length - 1] = `${last}, ${item}`;
    else if (lines.length < most) lines.push((last === undefined ? start : " ".repeat(start.length)) + item);
    else {
      lines[most - 1] += ", …";
      break;
    }
  }
  return lines.map((line) => `${line}\n`);
}

function headline({ verb, frequency, perMillionTokens, passive, auxiliary }: Sketch): string {
  const facts = [
    `${number(frequency)}× (${Number(perMillionTokens.toPrecision(3))} per million tokens)`,
    passive !== undefined && `passive ${percent(passive)}`,
    auxiliary !== undefined && `perfect with ${auxiliary}`,
  ];
  return `${verb}  ${facts.filter(Boolean).join(", ")}\n`;
}

/** A sentence with its verb in brackets. */
function cited({ text, marks = [] }: Citation): string {
  const verb = marks.filter(({ slot }) => slot === "verb");
  return verb.reduceRight(
    (line, { start, end }) => `${line.slice(0, start)}[${line.slice(start, end)}]${line.slice(end)}`,
    text,
  );
}

function* frameLines({ frame, role, count, share, fillers = {}, examples = [] }: LexiconEntry): Generator<string> {
  yield `${`${frame} `.padEnd(LABEL_WIDTH)}${number(count)}×  ${percent(share)}${role ? `  ${role}` : ""}\n`;
  for (const [slot, words] of Object.entries(fillers)) yield* labelled(`  ${slot}`, words, 1);
  if (examples.length > 0) yield `  > ${cited(examples[0])}\n`;
}

export function* sketchText(sketch: Sketch): Generator<string> {
  const { rows, prepositions, nearest } = sketch;
  const frames = rows.filter((row) => !row.expression);
  yield `${headline(sketch)}\n`;
  for (const row of frames.slice(0, FRAMES_IN_FULL)) yield* frameLines(row);
  if (frames.length > 0) yield "\n";
  const others = frames.slice(FRAMES_IN_FULL).map(({ frame, share }) => `${frame} ${percent(share)}`);
  yield* labelled("more frames", others);
  yield* labelled("expressions", [...new Set(rows.flatMap((row) => row.expression || []))]);
  yield* labelled(
    "prepositions",
    prepositions.map(({ preposition, share }) => `${preposition} ${percent(share)}`),
  );
  yield* labelled(
    "nearest",
    nearest.map(({ verb }) => verb),
  );
  if (sketch.senses) yield "\nsenses\n";
  for (const sense of sketch.senses ?? []) yield* senseLines(sense);
}

export function* contrastText({ sketches, similarity, shared, frames, slots }: Contrast): Generator<string> {
  const verbs = sketches.map(({ verb }) => verb);
  yield* sketches.map(headline);
  if (similarity !== undefined) yield* labelled("similarity", [similarity.toFixed(3)]);
  yield* labelled("both have", shared);
  yield "\n";
  const shown = frames.slice(0, FRAMES_CONTRASTED);
  yield* alignedLines([
    ["frame", ...verbs],
    ...shown.map(({ frame, counts, shares }) => [
      frame,
      ...shares.map((share, side) => (counts[side] ? percent(share) : "-")),
    ]),
  ]);
  yield "\n";
  for (const { slot, shared: both, distinctive } of slots) {
    yield `${slot}\n`;
    for (const [side, nouns] of [both, ...distinctive].entries()) {
      yield* labelled(
        `  ${["both", ...verbs][side]}`,
        nouns.map(({ word }) => word),
        1,
      );
    }
  }
}
