// The words that keep a verb company, each kind as a view of counts.
import { countView, defineStage, type Stage, VerbclassError, withView } from "@verbclass/core";
import { HEAD_TABLES, parseHeadContext } from "../counters/heads.ts";
import { type TableViewOptions, tableView } from "./table-view.ts";

export const LEAST_VERBS = {
  verbs: { type: "integer", min: 1, summary: "The fewest verbs that a feature is seen with; by default 2 to 5" },
} as const;

function tableStage(name: string, table: string, summary: string, prefixOf: TableViewOptions["prefixOf"]): Stage {
  return defineStage({
    name,
    summary,
    tables: table === "heads" ? HEAD_TABLES : [table],
    takesGuests: true,
    options: LEAST_VERBS,
    create:
      ({ verbs: leastVerbs }) =>
      ({ counts, verbs, guests, views }) =>
        withView(views, tableView(name, counts.table(table), verbs, { leastVerbs, prefixOf, guests })),
  });
}

/** A function, such as `object`, or the preposition and case of a phrase that has no other. */
export function slotOf(context: string): string {
  const { function: role, mark } = parseHeadContext(context);
  return ((role === "oblique" || role === "adjunct") && mark) || role;
}

export const heads = tableStage("heads", "heads", "The words that fill each slot, as in `object Buch`", slotOf);
export const nouns = tableStage(
  "nouns",
  "heads",
  "The nouns in any slot, so that verbs are alike which put the same nouns in different slots",
  (context) => (parseHeadContext(context).filler === "noun" ? "noun" : undefined),
);
export const window = tableStage("window", "window", "The content words near the verb", () => "near");
export const adverbs = tableStage("adverbs", "adverbs", "The adverbs that modify the verb", () => "adverb");

/** A verb counts as its own conjunct, for this share of its others, so that two coordinated verbs have features in common. */
const OWN_SHARE = 0.1;

export const conjuncts = defineStage({
  name: "conjuncts",
  summary: "The verbs that are coordinated with the verb, before or after it",
  tables: ["conjuncts"],
  takesGuests: true,
  create:
    () =>
    ({ counts, verbs, guests, views }) => {
      const table = counts.table("conjuncts");
      const partners = new Map(
        verbs.map((verb, row) => [verb, { isGuest: guests?.[row], met: [] as [string, number][] }]),
      );
      for (const [later, own] of partners) {
        table.forEach(later, (earlier, count) => {
          const other = partners.get(earlier);
          if (!other || other === own) return;
          if (!other.isGuest) own.met.push([earlier, count]);
          if (!own.isGuest) other.met.push([later, count]);
        });
      }
      const view = countView(
        "conjuncts",
        verbs,
        (verb, add) => {
          const { met } = partners.get(verb)!;
          for (const [name, count] of met) add(name, count);
          if (met.length > 0) add(verb, OWN_SHARE * met.reduce((sum, [, count]) => sum + count, 0));
        },
        guests,
      );
      return withView(views, { ...view, features: view.features.map((verb) => `and ${verb}`) });
    },
});

export const anyTable = defineStage({
  name: "table",
  summary: "Any counted table as a view, such as that of your own observer",
  tables: [],
  takesGuests: true,
  options: { name: { type: "string", summary: "The table, counted with --table" }, ...LEAST_VERBS },
  create({ name, verbs: leastVerbs }) {
    if (!name) throw new VerbclassError("the stage table names no table", "Write it as in --use table:name=window");
    return ({ counts, verbs, guests, views }) =>
      withView(views, tableView(name, counts.table(name), verbs, { leastVerbs, guests }));
  },
});
