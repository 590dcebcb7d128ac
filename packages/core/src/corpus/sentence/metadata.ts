import { LIMITS } from "../../base/limits.ts";

/** What a corpus says of a sentence and of the document around it, such as its year or its speaker. */
export type Metadata = Readonly<Record<string, string>>;

export const NO_METADATA: Metadata = Object.freeze({});

/** Metadata from pairs of a key and a value. A later pair overrides an earlier one, and an empty value is none. */
export function metadataOf(pairs: readonly (readonly [string, string | undefined])[]): Metadata {
  const tidy = (text: string) => text.slice(0, LIMITS.quotedBytes).trim().normalize();
  const stated = pairs.flatMap(([key, value]) => (value?.trim() ? [[tidy(key), tidy(value)]] : []));
  return stated.length > 0 ? Object.fromEntries(stated) : NO_METADATA;
}

/** Whether both have the same keys in the same order, with the same values. */
export function sameMetadata(a: Metadata, b: Metadata): boolean {
  if (a === b) return true;
  const keys = Object.keys(a);
  const others = Object.keys(b);
  return keys.length === others.length && keys.every((key, at) => key === others[at] && a[key] === b[key]);
}
