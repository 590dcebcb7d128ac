// Settling answers what single sentences left open (see `records/doubts.ts`). It comes after merging and lemma repair.
// Counting settled clauses gives exactly the settled counts.
import type { Counter } from "../plugins/describing.ts";
import type { Context } from "../plugins/plugin.ts";
import type { Clause } from "../records/clause.ts";
import type { Counts } from "../records/counts/counts.ts";
import { copyExamples, hasExamples } from "../records/counts/examples.ts";
import { LEFT_OUT } from "../records/counts/sum-tables.ts";
import type { Table, TableData } from "../records/counts/table.ts";
import { TableBuilder } from "../records/counts/table-builder.ts";
import { Vocabulary } from "../records/counts/vocabulary.ts";
import { type Answers, changeOf, type Decision, hasNote, parseNote } from "../records/doubts.ts";

const NO_ANSWERS: Answers = new Map();

function answersByVerb(decisions: readonly Decision[]): Map<string, Answers> {
  const byVerb = new Map<string, Map<string, string>>();
  for (const { verb, doubt, answer } of decisions) byVerb.set(verb, (byVerb.get(verb) ?? new Map()).set(doubt, answer));
  return byVerb;
}

/** What the language learns from counts whose lemmas are repaired. Counts without doubts give no decisions. */
export function learnDecisions(counts: Counts, { registry }: Context): Decision[] {
  return registry.find("language", counts.settings.lang ?? "")?.doubts?.decide(counts) ?? [];
}

/** Moves each row that has a note to where its clauses belong. The settled table is the sum of those that it returns. */
function settleTable(
  table: Table,
  settle: NonNullable<Counter["settle"]>,
  answersOf: (verb: string) => Answers | undefined,
): TableData[] | undefined {
  const { verbs, verbStarts, contextNames, rowContexts, matrix, examples } = table.data;
  const notes = contextNames.map((context) => (hasNote(context) ? parseNote(context) : undefined));
  if (!notes.some(Boolean)) return undefined;
  const contexts = new Vocabulary();
  // Most rows get no answer, and their notes are merely dropped. That is worked out once for each context.
  const usual = notes.map((note, place) => (note ? settle(note.context, {}) : { context: contextNames[place] }));
  const usualIds = usual.map((target) => (target ? contexts.id(target.context) : LEFT_OUT));
  const newContexts = new Int32Array(rowContexts.length).fill(LEFT_OUT);
  // A row that keeps its features only gets another context. The others are counted anew.
  const recounted = new TableBuilder();
  for (const [place, verb] of verbs.entries()) {
    const answers = answersOf(verb);
    for (let row = verbStarts[place]; row < verbStarts[place + 1]; row++) {
      const old = rowContexts[row];
      const note = notes[old];
      const change = note && answers && changeOf(note, answers);
      const target = change && Object.keys(change).length > 0 ? settle(note.context, change) : usual[old];
      if (!target) continue;
      if (target.feature === undefined) {
        newContexts[row] = target === usual[old] ? usualIds[old] : contexts.id(target.context);
        continue;
      }
      for (let at = matrix.starts[row]; at < matrix.starts[row + 1]; at++)
        recounted.add(verb, target.context, target.feature, matrix.values[at]);
      if (!hasExamples(examples, row)) continue;
      const to = recounted.exampleRow(recounted.words.verbs.id(verb), recounted.words.contexts.id(target.context));
      copyExamples(examples, row, recounted.examples, to);
    }
  }
  const { words, ranks } = contexts.sorted();
  const moved = {
    ...table.data,
    contextNames: words,
    rowContexts: newContexts.map((context) => (context === LEFT_OUT ? context : ranks[context])),
  };
  const { data } = recounted.build();
  return data.verbs.length > 0 ? [moved, data] : [moved];
}

/**
 * The counts with the decisions applied and no notes left. Without a decision, a clause stays as it was extracted.
 * @param repairs The lemmas that are still to be repaired. The decisions are about the repaired ones.
 */
export function settleCounts(
  counts: Counts,
  decisions: readonly Decision[],
  { registry }: Context,
  repairs: ReadonlyMap<string, string | null> = new Map(),
): Counts {
  const byVerb = answersByVerb(decisions);
  const { learned, ...settings } = counts.settings;
  return counts.renamed(
    repairs,
    (name, table, rename) => {
      const settle = registry.find("counter", name)?.settle;
      return settle && settleTable(table, settle, (verb) => byVerb.get(rename(verb) ?? ""));
    },
    settings,
  );
}

/** Learns the decisions from counts whose lemmas are repaired, and applies them. */
export function settled(counts: Counts, context: Context): Counts {
  return settleCounts(counts, learnDecisions(counts, context), context);
}

/** A function that applies the decisions to a clause whose `verb` is repaired. It leaves the given clause unchanged. */
export function clauseSettler(lang: string, decisions: readonly Decision[], { registry }: Context) {
  const doubts = registry.find("language", lang)?.doubts;
  const byVerb = answersByVerb(decisions);
  return (clause: Clause): Clause =>
    doubts && !clause.settled ? doubts.settle(clause, byVerb.get(clause.verb) ?? NO_ANSWERS) : clause;
}
