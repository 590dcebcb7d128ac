import { text } from "node:stream/consumers";
import { causeOf, LIMITS, quote, singleInput, VerbclassError } from "@verbclass/core";
import { MEASURES, measureOf } from "./columns.ts";
import { type Axis, axisValues, type Grid } from "./grid.ts";

const MOST_ROWS = 10_000;

type Check = readonly [expected: string, holds: (value: unknown) => boolean];

const isText = (value: unknown) => typeof value === "string";
const isRecord = (value: unknown): value is Record<string, unknown> => value?.constructor === Object;
const isList = (value: unknown, holds: Check[1]): value is unknown[] => Array.isArray(value) && value.every(holds);
const wholeUpTo = (most: number): Check => [
  `a whole number from 1 to ${most}`,
  (value) => Number.isInteger(value) && (value as number) >= 1 && (value as number) <= most,
];
const oneOf = (...words: unknown[]): Check => [words.join(" or "), (value) => words.includes(value)];
const TEXT: Check = ["text", isText];
const TEXTS: Check = ["a list of texts", (value) => isList(value, isText)];
const VERBS = wholeUpTo(LIMITS.clusteredVerbs);

const SETTING: Record<string, Check> = {
  preset: TEXT,
  stages: TEXTS,
  use: TEXTS,
  method: TEXTS,
  distance: TEXT,
  k: VERBS,
  start: oneOf("gold"),
  runs: wholeUpTo(1000),
  classes: VERBS,
  verbs: [
    '{"frequency": [500, 10000]} or {"random": 900}',
    (value) =>
      isRecord(value) &&
      (VERBS[1](value.random) || (isList(value.frequency, Number.isFinite) && value.frequency.length === 2)),
  ],
  fit: oneOf("clustered", "frequent"),
};

const isAxis = (axis: unknown) =>
  (isRecord(axis) || Array.isArray(axis)) &&
  Object.keys(axis).length > 0 &&
  (!("from" in axis && "to" in axis) || wholeUpTo(MOST_ROWS)[1](Number(axis.to) - Number(axis.from) + 1));

const GRID: Record<string, Check> = {
  title: TEXT,
  base: ["a setting", isRecord],
  vary: [
    "axes, each a list, a range or settings by label",
    (axes) => isRecord(axes) && Object.values(axes).every(isAxis),
  ],
  measures: [
    `a list out of ${Object.keys(MEASURES).join(", ")}`,
    (names) => isList(names, (name) => isText(name) && measureOf(name) !== undefined),
  ],
  reference: [
    "lists of numbers by heading",
    (columns) =>
      isRecord(columns) &&
      Object.values(columns).every((column) => isList(column, (cell) => cell === null || Number.isFinite(cell))),
  ],
  figure: ["the headings x and y", (figure) => isRecord(figure) && isText(figure.x) && isText(figure.y)],
  notes: TEXTS,
};

/** Reads and checks a JSON file of one grid or a list of them. */
export async function readGrids(file: string): Promise<Grid[]> {
  const fail = (problem: string): never => {
    throw new VerbclassError(problem, "See docs/experiments.md", { file });
  };
  function check(value: unknown, checks: Record<string, Check>, where: string): void {
    if (!isRecord(value)) fail(`${where} is not an object`);
    for (const [key, own] of Object.entries(value as object)) {
      if (!Object.hasOwn(checks, key)) fail(`${where} has ${quote(key)}, expected ${Object.keys(checks).join(", ")}`);
      const [expected, holds] = checks[key];
      if (!holds(own)) fail(`${key} in ${where} is ${JSON.stringify(own).slice(0, 80)}, expected ${expected}`);
    }
  }
  const json = await text((await singleInput(file)).chunks());
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch (error) {
    fail(`found no valid JSON (${causeOf(error)})`);
  }
  return ([parsed].flat() as Partial<Grid>[]).map((grid) => {
    check(grid, GRID, "the grid");
    check(grid.base ?? {}, SETTING, "base");
    let rows = 1;
    for (const [name, axis] of Object.entries<Axis>(grid.vary ?? {})) {
      const values = axisValues(name, axis);
      for (const [label, setting] of values) check(setting, SETTING, `${name} ${label}`);
      rows *= values.length;
    }
    if (rows > MOST_ROWS) fail(`the grid has ${rows} rows, more than the limit of ${MOST_ROWS}`);
    return { title: file, vary: {}, ...grid };
  });
}
