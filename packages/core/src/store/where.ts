// Subcorpora: the conditions of --where, and which sentences meet them.
import { quote, VerbclassError } from "../base/errors.ts";
import type { Metadata } from "../corpus/sentence/metadata.ts";

/** The key that every sentence has: the path of its file below the input folder. */
export const FILE_KEY = "file";

export interface Subcorpus {
  readonly keys: readonly string[];
  holds(file: string, metadata: Metadata | undefined): boolean;
}

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const RANGE = new RegExp(String.raw`^(?:(${NUMBER})?\.\.(${NUMBER})?|(\d+)-(\d+))$`);
const WHOLE_NUMBER = new RegExp(`^${NUMBER}$`);

/** Whether a text is the pieces of a pattern with anything between them. */
function fits(text: string, pieces: readonly string[]): boolean {
  if (pieces.length === 1) return text === pieces[0];
  let at = pieces[0].length;
  for (const piece of pieces.slice(1, -1)) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  const last = pieces.at(-1)!;
  return text.startsWith(pieces[0]) && text.endsWith(last) && text.length - last.length >= at;
}

/** A test for a value, from a pattern with `*` or a range such as `1900..1920`, `1900..` or `1900-1920`. */
export function valueTest(pattern: string): (value: string) => boolean {
  const pieces = pattern.split("*");
  // Spreadsheets and pandas write the year 1990 as 1990.0 in a column that has gaps.
  if (/^\d+$/.test(pattern)) return (value) => value === pattern || value === `${pattern}.0`;
  const range = RANGE.exec(pattern);
  if (!range || pattern === "..") return (value) => fits(value, pieces);
  const least = Number(range[1] ?? range[3] ?? Number.NEGATIVE_INFINITY);
  const most = Number(range[2] ?? range[4] ?? Number.POSITIVE_INFINITY);
  return (value) => value === pattern || (WHOLE_NUMBER.test(value) && Number(value) >= least && Number(value) <= most);
}

export function valueOfKey(key: string, file: string, metadata: Metadata | undefined): string | undefined {
  return key === FILE_KEY ? file : metadata && Object.hasOwn(metadata, key) ? metadata[key] : undefined;
}

/**
 * The subcorpus that conditions of the form `KEY=VALUE` or `KEY!=VALUE` describe. For each key that has conditions
 * with `=`, a sentence must meet one of them, and it must meet every condition with `!=`.
 */
export function subcorpus(conditions: readonly string[]): Subcorpus {
  const parsed = conditions.map((condition) => {
    const [, key, negation, pattern] = /^\s*([^=]*?)\s*(!?)=\s*(.*?)\s*$/s.exec(condition.normalize()) ?? [];
    if (key && pattern) return { key, excludes: negation !== "", test: valueTest(pattern) };
    throw new VerbclassError(
      `found the condition ${quote(condition)}, expected KEY=VALUE`,
      "Write it as in --where 'file=news*' or --where year=1900..1920",
    );
  });
  const keys = [...new Set(parsed.map(({ key }) => key))];
  const meets = (key: string, value: string | undefined) => {
    const own = parsed.filter((condition) => condition.key === key);
    const met = own.filter(({ test }) => value !== undefined && test(value));
    return !met.some(({ excludes }) => excludes) && (met.length > 0 || own.every(({ excludes }) => excludes));
  };
  // Consecutive sentences mostly share their file and their metadata.
  let last: { file: string; metadata: Metadata | undefined; holds: boolean } | undefined;
  return {
    keys,
    holds(file, metadata) {
      if (last?.file !== file || last.metadata !== metadata) {
        last = { file, metadata, holds: keys.every((key) => meets(key, valueOfKey(key, file, metadata))) };
      }
      return last.holds;
    },
  };
}
