// How a table's names of classes are understood. The explorer's page bundles this file, so it must not need Node.
import { caseless } from "../base/spelling.ts";

/** What stands for no class: the -1 of scikit-learn and HDBSCAN, a dash, and the usual marks of a missing value. */
const NO_CLASS = /^([-−–]1([.,]0+)?|[-−–—?]*|#?n\/a|nan|null)$/i;

export function meansNoClass(name: string): boolean {
  // R writes NA for a missing value. In lower case that is a frame, after which a class may well be named.
  return NO_CLASS.test(name) || name === "NA";
}

/** A key that the spellings of a class's name share. They may differ in letter case, width and a final full stop. */
export function classKey(name: string): string {
  return caseless(name).replace(/\.$/, "");
}
