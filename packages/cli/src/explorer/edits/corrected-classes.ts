// Lays the corrected classes over those that were found. The page imports this file too.
//
// The number of a class changes with every clustering. So a class that a person has touched is written down whole,
// under a name, and is matched here with the found class that it stands for.
import { type Edits, editsOf } from "./edits.ts";

export interface FoundClasses {
  verbs: readonly { verb: string; classes: readonly string[] }[];
  classes: readonly { id: string; label: string }[];
}

export interface CorrectedClasses {
  /** The ids of the classes of each verb that the edits list. */
  classesOf: ReadonlyMap<string, readonly string[]>;
  /** By id, the name that a class has in the edits. */
  names: ReadonlyMap<string, string>;
}

export function isNumbered(id: string): boolean {
  return /^\d+$/.test(id);
}

/** What a found class is called until a person renames it. One that has only a number goes by its label. */
export function firstTitle({ id, label }: { id: string; label: string }): string {
  return isNumbered(id) ? label || `Class ${id}` : id;
}

/** The id of a class that stands for no found one. No name starts with a space, so no found class has this id. */
export function newClassId(name: string): string {
  return ` ${name}`;
}

export function correctedClasses(found: FoundClasses, edits: Edits): CorrectedClasses {
  const listed = new Map(editsOf(edits, "verb").map(({ topic, value }) => [topic[1], JSON.parse(value) as string[]]));
  const names = [...new Set([...listed.values()].flat())];
  const byLowerCase = new Map(names.map((name) => [name.toLowerCase(), name]));
  // For each found class: the names under which its verbs are listed, and whether some are not listed.
  const tallies = new Map(found.classes.map(({ id }) => [id, new Map<string, number>()]));
  const remaining = new Set<string>();
  for (const { verb, classes } of found.verbs) {
    for (const id of classes) {
      const tally = tallies.get(id)!;
      if (!listed.has(verb)) remaining.add(id);
      for (const name of listed.get(verb) ?? []) tally.set(name, (tally.get(name) ?? 0) + 1);
    }
  }
  // A class of the same name is the best match. After that, a renamed class is known by its verbs.
  const matches = found.classes.flatMap((one) => {
    const { id } = one;
    const tally = tallies.get(id)!;
    const same = byLowerCase.get(id.toLowerCase()) ?? byLowerCase.get(firstTitle(one).toLowerCase());
    if (same !== undefined && (remaining.has(id) || tally.has(same))) return { id, name: same, fit: Number.MAX_VALUE };
    return remaining.has(id) ? [] : [...tally].map(([name, fit]) => ({ id, name, fit }));
  });
  const [ids, taken] = [new Map<string, string>(), new Set<string>()];
  for (const { id, name } of matches.sort((a, b) => b.fit - a.fit)) {
    if (ids.has(name) || taken.has(id)) continue;
    ids.set(name, id);
    taken.add(id);
  }
  const idOf = (name: string) => ids.get(name) ?? newClassId(name);
  return {
    classesOf: new Map([...listed].map(([verb, own]) => [verb, own.map(idOf)])),
    names: new Map(names.map((name) => [idOf(name), name])),
  };
}

/** What results call a class: its id, unless a person has named it. */
export function resultName(found: { id: string; label: string }, name: string | undefined): string {
  return name === undefined || name === firstTitle(found) ? found.id : name;
}
