// Describes a verb by its syntax, down to what fills each slot of each frame. Pronouns are kept apart, because they show
// whether a slot takes persons or things without any list of nouns.
import { defineStage, Table, withView } from "@verbclass/core";
import { HEAD_TABLES, parseHeadContext } from "../counters/heads.ts";
import { LEAST_VERBS, slotOf } from "./company.ts";
import { tableView } from "./table-view.ts";

/** The table `heads`, with each word but the pronouns replaced by its kind, such as `noun` or `name`. */
function byKind({ data }: Table): Table {
  const { features, contextNames, rowContexts, matrix } = data;
  const kindOf = contextNames.map((context) => parseHeadContext(context).filler || "other");
  const kinds = [...new Set(kindOf)].sort();
  const columnOf = kindOf.map((kind) => (kind === "pronoun" ? -1 : features.length + kinds.indexOf(kind)));
  const indices = matrix.indices.slice();
  for (let row = 0; row < matrix.rows; row++) {
    const column = columnOf[rowContexts[row]];
    if (column >= 0) indices.fill(column, matrix.starts[row], matrix.starts[row + 1]);
  }
  const columns = features.length + kinds.length;
  return new Table({ ...data, features: features.concat(kinds), matrix: { ...matrix, columns, indices } });
}

export const slots = defineStage({
  name: "slots",
  summary: "Each slot of each frame with its pronoun or kind of word, as in `frame nap auf:Acc noun`",
  tables: HEAD_TABLES,
  takesGuests: true,
  options: LEAST_VERBS,
  create:
    ({ verbs: leastVerbs }) =>
    ({ counts, verbs, guests, views }) => {
      const prefixOf = (context: string) => `frame ${parseHeadContext(context).frame || "none"} ${slotOf(context)}`;
      return withView(
        views,
        tableView("slots", byKind(counts.table("heads")), verbs, { leastVerbs, prefixOf, guests }),
      );
    },
});
