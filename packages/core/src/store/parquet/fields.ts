// The few shapes of Parquet column that a store needs, and how each maps to the leaves that the format really stores.

/**
 * The kinds of single value. The four kinds of string differ only in how they are stored: a `label` is one of a few, a
 * `word` is one of many that recur, a `text` hardly ever recurs, and a `name` is a text that mostly starts like the one
 * before. An `integer` is from 0 to 2^31 - 1. So is a `position`, which mostly rises by small steps. A `flag` is true or
 * missing. Any value may be missing.
 */
export type Scalar = "label" | "word" | "text" | "name" | "integer" | "position" | "flag";

/** A column holds single values, lists of values, lists of records, or maps from labels to words. */
export type Field = Scalar | "map" | { list: Scalar | Readonly<Record<string, Scalar>> };

export type Fields = Readonly<Record<string, Field>>;

/** Parquet stores each member of a nested column apart, as a leaf. */
export interface Leaf {
  column: string;
  path: string[];
  kind: Scalar;
  /** Whether a row has any number of values. */
  repeated: boolean;
  /** All leaves of a repeated column say where its rows start. This marks the one that is asked. */
  givesRows: boolean;
  /** The definition level of a value that is present. A missing value has one less, and an empty list has 0. */
  present: number;
}

export function leavesOf(column: string, field: Field): Leaf[] {
  const leaf = (kind: Scalar, path: string[], present: number, place = 0) => {
    const repeated = path.length > 0;
    return { column, path: [column, ...path], kind, repeated, givesRows: repeated && place === 0, present };
  };
  if (field === "map") return [leaf("label", ["key_value", "key"], 1), leaf("word", ["key_value", "value"], 2, 1)];
  if (typeof field === "string") return [leaf(field, [], 1)];
  if (typeof field.list === "string") return [leaf(field.list, ["list", "element"], 2)];
  return Object.entries(field.list).map(([member, kind], place) => leaf(kind, ["list", "element", member], 2, place));
}

export function isNumber(kind: Scalar): boolean {
  return kind === "integer" || kind === "position";
}

/** Whether the strings of a kind are too many and too seldom the same for a dictionary. */
export function isUnique(kind: Scalar): boolean {
  return kind === "text" || kind === "name";
}

/** Single labels, numbers and flags are packed into a few bits each, which gzip would hardly shorten. */
export function isCompressed({ kind, repeated }: Leaf): boolean {
  return repeated || kind === "word" || isUnique(kind);
}

export function physicalType(kind: Scalar): "INT32" | "BOOLEAN" | "BYTE_ARRAY" {
  return isNumber(kind) ? "INT32" : kind === "flag" ? "BOOLEAN" : "BYTE_ARRAY";
}
