// Which clauses `--verb` selects, for the commands that list single clauses.
import {
  FREQUENCY_TABLE,
  knownVerb,
  type Learning,
  learningAbout,
  learningOf,
  lemmasBehind,
  MissingVerb,
  type Study,
  sumOf,
  typedVerb,
} from "@verbclass/core";
import { REFLEXIVE_SUFFIX } from "../grammar/transforms/reflexives.ts";
import type { Reading } from "./concordance.ts";

/** A thread takes about as long to start as this many clauses take to read from a store. */
const CLAUSES_PER_THREAD = 25_000;

export interface Selection {
  /** Repaired lemmas; by default all verbs are selected. */
  verbs: string[] | undefined;
  /** What repairs and settles their clauses. */
  learning: Learning;
  reading: Reading;
}

/**
 * The repaired lemmas of the typed verbs. A verb that the whole input lacks is an error if it has no other beside it,
 * and otherwise a note. A stream cannot be asked beforehand which verbs it has.
 */
async function typedVerbs(study: Study, typed: readonly string[], { repairs }: Learning): Promise<string[]> {
  if (!study.canReadTwice) return typed.map((verb) => typedVerb(verb.trim())).map((verb) => repairs.get(verb) ?? verb);
  const whole = await study.with({ where: undefined });
  const verbs = new Set<string>();
  const unknown: MissingVerb[] = [];
  for (const verb of typed) {
    try {
      verbs.add(await knownVerb(whole, verb));
    } catch (error) {
      if (!(error instanceof MissingVerb)) throw error;
      unknown.push(error);
    }
  }
  if (verbs.size === 0) throw unknown[0];
  for (const { message } of unknown) study.context.note(message);
  return [...verbs];
}

/**
 * The lemmas of the parser's under which a store holds the clauses of some verbs. A plugin's transform may give any verb
 * any name, so with one the whole store must be read.
 */
export function storedLemmas({ options }: Study, lemmas: readonly string[]): string[] | undefined {
  if (options.transform) return undefined;
  const plain = lemmas.map((lemma) => lemma.replace(REFLEXIVE_SUFFIX, ""));
  const bases = options.multiwords?.filter(({ verb }) => plain.includes(verb)).map(({ base }) => typedVerb(base));
  return [...plain, ...(bases ?? [])];
}

export async function selectionOf(study: Study, typed: readonly string[] | undefined): Promise<Selection> {
  const all = await learningOf(study);
  const everything = { lemmas: undefined, jobs: study.context.jobs };
  if (!typed?.length) return { verbs: undefined, learning: all, reading: everything };
  const verbs = await typedVerbs(study, typed, all);
  const learning = learningAbout(all, verbs);
  const behind = lemmasBehind(verbs, learning.repairs);
  const lemmas = study.store && storedLemmas(study, behind);
  if (!lemmas) return { verbs, learning, reading: everything };
  const counts = await (await study.with({ where: undefined })).counts([]);
  const clauses = sumOf(counts.rowsOf(FREQUENCY_TABLE, behind).data.matrix.values);
  const jobs = Math.min(study.context.jobs, Math.floor(clauses / CLAUSES_PER_THREAD) || 1);
  return { verbs, learning, reading: { lemmas, jobs } };
}
