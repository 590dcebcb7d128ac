// The verbs in a person's table are matched to those of the input here, and the ones that match nothing are named.

import { nameSome } from "../base/errors.ts";
import { spellingAmong } from "../base/spelling.ts";
import type { Context } from "../plugins/plugin.ts";
import type { Classification } from "../records/classes.ts";

type Noting = Pick<Context, "note">;

/** Tells the user which rows of a table had no effect, if any. */
export function noteUnmatched(what: string, names: readonly string[], context: Noting): void {
  const distinct = [...new Set(names)];
  if (distinct.length > 0) context.note(`${what} (${distinct.length}): ${nameSome(distinct)}`);
}

/** The known verbs that a list names, in any letter case. */
export function matchVerbs(listed: readonly string[], known: Iterable<string>, context: Noting): string[] {
  const spelt = spellingAmong(known);
  const unmatched = listed.filter((verb) => !spelt(verb));
  noteUnmatched("listed verbs that the input lacks", unmatched, context);
  return [...new Set(listed.flatMap((verb) => spelt(verb) ?? []))];
}

/** The classes to start a clustering from, for the verbs that are clustered and in their spelling. */
export function matchStart(start: Classification, clustered: Iterable<string>, context: Noting): Classification {
  const spelt = spellingAmong(clustered);
  const unmatched = [...start.keys()].filter((verb) => !spelt(verb));
  noteUnmatched("verbs of the classes to start from that are not clustered", unmatched, context);
  return new Map([...start].flatMap(([verb, classes]) => (spelt(verb) ? [[spelt(verb)!, classes]] : [])));
}
