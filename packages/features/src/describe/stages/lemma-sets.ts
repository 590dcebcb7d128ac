import {
  countView,
  defineStage,
  forEachInRow,
  leading,
  perSymbol,
  sumOf,
  type Table,
  VerbclassError,
  type View,
} from "@verbclass/core";
import { MultiSet } from "mnemonist";
import { HEAD_TABLES, parseHeadContext } from "../counters/heads.ts";

/** Sass 2007 keeps the lemmas seen more than five times in eleven million words. */
const THRESHOLD_PER_TOKEN = 5 / 11e6;
const NO_NOUN_PHRASES = new Set(["clause", "infinitive", "predicative"]);
const VIEW_PREFIX = "lemmas ";

/** A slot's case or adposition; in a language that marks neither, its function. Empty for other than noun phrases. */
function positionOf(context: string): string {
  const slot = parseHeadContext(context);
  return NO_NOUN_PHRASES.has(slot.function) ? "" : slot.mark || slot.function;
}

function commonPositions(heads: Table, position: (context: string) => string, top: number): string[] {
  const totals = new MultiSet<string>();
  const { starts, values } = heads.data.matrix;
  for (const verb of heads.verbs) {
    heads.forEachRow(verb, (row, context) => {
      totals.add(position(context), sumOf(values.subarray(starts[row], starts[row + 1])));
    });
  }
  totals.delete("");
  totals.delete("adjunct");
  return leading(totals.multiplicities(), top);
}

export const lemmaSets = defineStage({
  name: "lemma-sets",
  summary: "Sass 2007: for each of the most frequent cases, the set of lemmas that fill it",
  tables: HEAD_TABLES,
  options: {
    cases: { type: "integer", default: 10, min: 1, summary: "How many cases to keep; an adposition counts as one" },
    threshold: {
      type: "integer",
      min: 0,
      summary: "A lemma must be seen more often than this (default: 5 for each 11 million tokens, rounded)",
    },
  },
  create:
    (options) =>
    ({ counts, verbs, views }) => {
      const heads = counts.table("heads");
      const threshold = options.threshold ?? Math.round(counts.totals.tokens * THRESHOLD_PER_TOKEN);
      const position = perSymbol(positionOf);
      const { features, matrix } = heads.data;
      const setsIn = (name: string): View => {
        const view = countView(VIEW_PREFIX + name, verbs, (verb, add) => {
          const fillers = new MultiSet<number>();
          heads.forEachRow(verb, (row, context) => {
            if (position(context) !== name) return;
            forEachInRow(matrix, row, (lemma, count) => fillers.add(lemma, count));
          });
          for (const [lemma, count] of fillers.multiplicities())
            if (count > threshold) add(`${name} ${features[lemma]}`, count);
        });
        return { ...view, unit: "set" };
      };
      const sets = commonPositions(heads, position, options.cases)
        .map(setsIn)
        .filter((view) => view.features.length > 0);
      if (sets.length === 0) {
        throw new VerbclassError(
          `no verb has a lemma more than ${threshold} times in any case`,
          "Lower it with --use lemma-sets:threshold=0, or use a larger corpus",
        );
      }
      return [...views.filter(({ name }) => !name.startsWith(VIEW_PREFIX)), ...sets];
    },
});
