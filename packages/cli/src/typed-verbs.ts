// The verbs that `--verb` names, for the commands that list single clauses.
import { knownVerb, type Learning, MissingVerb, type Study, typedVerb } from "@verbclass/core";

/**
 * The repaired lemmas of the typed verbs. A verb that the whole input lacks is an error if it has no other beside it,
 * and otherwise a note. A stream cannot be asked beforehand which verbs it has.
 */
export async function typedVerbs(study: Study, typed: readonly string[], { repairs }: Learning): Promise<string[]> {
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
