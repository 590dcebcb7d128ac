import { VerbclassError } from "../base/errors.ts";
import { readSheet } from "../io/sheet.ts";
import { singleInput } from "../io/sources.ts";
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

export async function readMultiwords(file: string): Promise<Multiword[]> {
  const input = await singleInput(file);
  return (await readSheet(input, MULTIWORD_COLUMNS)).map(({ cells: [verb, base, position, head], line }) => {
    if (verb && base && position && head) return { verb, base, position, head };
    throw new VerbclassError(
      `found an empty cell, expected the columns ${MULTIWORD_COLUMNS.join(", ")}`,
      "Start from what verbclass multiwords writes",
      { file, line },
    );
  });
}

/** The grammar in which these are verbs of their own, whose slots and frames lack the fixed complement. */
export function withMultiwords(grammar: Grammar, multiwords: readonly Multiword[]): Grammar {
  if (multiwords.length === 0) return grammar;
  const byBase = new Map<string, Multiword[]>();
  for (const unit of multiwords) byBase.get(unit.base)?.push(unit) ?? byBase.set(unit.base, [unit]);
  const fixedIn = ({ slots }: Clause, { head, position }: Multiword) =>
    slots.filter((slot) => slot.head === head && (markOf(slot) || slot.function) === position).length;
  return {
    ...grammar,
    clause(predicate, others) {
      const clause = grammar.clause(predicate, others);
      const unit = clause && byBase.get(clause.verb)?.find((candidate) => fixedIn(clause, candidate) > 0);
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
