import { VerbclassError } from "../base/errors.ts";
import { caseless } from "../base/spelling.ts";
import { perSymbol } from "../corpus/sentence/tag.ts";
import { readSheets } from "../io/sheet.ts";
import { caseNamed, governedMark } from "../io/typed-cases.ts";
import type { Grammar } from "../plugins/grammar.ts";
import { type Clause, markOf } from "../records/clause.ts";

/** A verb with a fixed complement, which together count as one verb. */
export interface Multiword {
  /** The name of the whole. */
  verb: string;
  base: string;
  /** The complement's preposition and case or, where it has neither, its function. */
  position: string;
  head: string;
}

export const MULTIWORD_COLUMNS = ["verb", "base", "position", "head"] as const;

/** Reads tables of multi-word verbs. The rows of several files add up, and a name is spelt as it first was. */
export async function readMultiwords(files: string | readonly string[]): Promise<Multiword[]> {
  const names = new Map<string, string>();
  return (await readSheets(files, MULTIWORD_COLUMNS)).map(({ cells: [typed, base, position, head], place }) => {
    if (!(typed && base && position && head)) {
      const problem = `found an empty cell, expected the columns ${MULTIWORD_COLUMNS.join(", ")}`;
      throw new VerbclassError(problem, "Start from what verbclass multiwords writes", place);
    }
    const verb = names.get(caseless(typed)) ?? typed;
    names.set(caseless(typed), verb);
    return { verb, base, position, head };
  });
}

/** Units are matched by these keys, so that neither letter case nor the spelling of a grammatical case matters. */
const wordKey = perSymbol(caseless);
const positionKey = perSymbol((position: string) =>
  caseless(governedMark(position) ?? caseNamed(position) ?? position),
);

/** The grammar in which these are verbs of their own, whose slots and frames lack the fixed complement. */
export function withMultiwords(grammar: Grammar, multiwords: readonly Multiword[]): Grammar {
  if (multiwords.length === 0) return grammar;
  const byBase = new Map<string, Multiword[]>();
  for (const unit of multiwords) byBase.get(wordKey(unit.base))?.push(unit) ?? byBase.set(wordKey(unit.base), [unit]);
  const fixedIn = ({ slots }: Clause, { head, position }: Multiword) =>
    slots.filter(
      (slot) =>
        wordKey(slot.head ?? "") === wordKey(head) &&
        positionKey(markOf(slot) || slot.function) === positionKey(position),
    ).length;
  return {
    ...grammar,
    clause(predicate, others) {
      const clause = grammar.clause(predicate, others);
      const unit = clause && byBase.get(wordKey(clause.verb))?.find((candidate) => fixedIn(clause, candidate) > 0);
      if (!unit) return clause;
      // Only the language knows which dependent fills which slot, so it is asked again without each in turn.
      for (const fixed of predicate.dependents) {
        const rest = grammar.clause(
          { ...predicate, dependents: predicate.dependents.filter((other) => other !== fixed) },
          others,
        );
        if (rest && fixedIn(rest, unit) < fixedIn(clause, unit)) return { ...rest, verb: unit.verb };
      }
      return clause;
    },
  };
}
