// Applies a person's corrections to classes and to a lexicon.
import { describeClasses } from "@verbclass/cluster";
import {
  type Classes,
  classificationOf,
  type Lexicon,
  type Member,
  type Study,
  typedVerb,
  verbsByClass,
} from "@verbclass/core";
import { correctedClasses, type FoundClasses, resultName } from "./corrected-classes.ts";
import { correctedRows } from "./corrected-entries.ts";
import { type Edits, keyOf, type Verdict } from "./edits.ts";
import { readEdits } from "./folder.ts";

/** The classes with their labels, as the page knows them. */
export function foundClasses(classes: Classes): FoundClasses {
  const classification = classificationOf(classes);
  const labels = new Map(classes.descriptions.map((one) => [one.class, one.label]));
  return {
    verbs: [...classification].map(([verb, own]) => ({ verb, classes: own })),
    classes: [...verbsByClass(classification)].map(([id, verbs]) => ({
      id,
      label: labels.get(id) ?? verbs.slice(0, 3).join(", "),
    })),
  };
}

/**
 * The classes after the corrections, described anew. A verb that the edits put into a class is added if `addsVerbs` is true.
 * @returns Also, by class, the judgement of each class that the edits name. It is `undefined` for an unjudged one.
 */
export async function editClasses(classes: Classes, edits: Edits, study: Study | undefined, addsVerbs: boolean) {
  const found = foundClasses(classes);
  const { classesOf, names } = correctedClasses(found, edits);
  const byId = new Map(found.classes.map((one) => [one.id, one]));
  const nameOf = (id: string) => (byId.has(id) ? resultName(byId.get(id)!, names.get(id)) : names.get(id)!);
  const vectors = study?.source.kind === "classes" ? undefined : await study?.vectors();
  const present = new Set(classes.members.map(({ verb }) => verb));
  const added = [...classesOf].filter(([verb, ids]) => addsVerbs && ids.length > 0 && !present.has(verb));
  const members = [
    ...classes.members,
    ...added.map(
      ([verb]): Member => ({ verb, class: null, frequency: vectors?.frequencies[vectors.verbs.indexOf(verb)] }),
    ),
  ].map((member): Member => {
    const [main, ...further] = classesOf.get(member.verb) ?? [];
    if (!classesOf.has(member.verb)) {
      const also = member.also?.map((other) => ({ ...other, class: nameOf(other.class) }));
      return { ...member, class: member.class && nameOf(member.class), also };
    }
    const weightOf = (id: string) => member.also?.find((other) => other.class === id)?.weight;
    return {
      ...member,
      class: main === undefined ? null : nameOf(main),
      // The clusterer's confidence says nothing about a class that a person chose.
      confidence: main === member.class ? member.confidence : undefined,
      also: further.length > 0 ? further.map((id) => ({ class: nameOf(id), weight: weightOf(id) })) : undefined,
    };
  });
  const descriptions = vectors
    ? describeClasses(vectors, { members })
    : classes.descriptions.map((one) => ({ ...one, class: nameOf(one.class) }));
  const judgements = new Map([...names].map(([id, name]) => [nameOf(id), edits[keyOf("judgement", name)]]));
  return { classes: { ...classes, members, descriptions }, judgements };
}

/**
 * The lexicon that `make` gives, without the rejected frames and examples and with the accepted ones. The edits are read
 * first, so that a fault in them shows before a corpus is counted.
 */
export async function editedLexicon(
  options: { edits?: string | undefined; verb?: string | readonly string[] | undefined; verbs?: unknown },
  make: () => Promise<Lexicon>,
): Promise<Lexicon> {
  const [edits, lexicon] = [await readEdits(options.edits!), await make()];
  const named = [options.verb ?? []].flat().map(typedVerb);
  const includes = (verb: string) => named.includes(verb) || (named.length === 0 && options.verbs === undefined);
  const isKept = ({ verdict }: { verdict?: Verdict }) => verdict !== "rejected";
  const entries = correctedRows(lexicon.entries, edits, includes)
    .filter(isKept)
    .map((row) => (row.examples ? { ...row, examples: row.examples.filter(isKept) } : row));
  return { ...lexicon, entries };
}
