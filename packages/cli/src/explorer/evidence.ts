import { type Context, forEachInRow, leading, perSymbol, ranked, type Study, sumOf, type Table } from "@verbclass/core";
import {
  framePrepositions,
  judgeOf,
  parseHeadContext,
  type SlotPreferences,
  selectionalPreferences,
} from "@verbclass/features";
import { DefaultMap, MultiSet } from "mnemonist";
import type { Distribution, Evidence, SlotDistribution } from "./contents.ts";
import { sentencesOf } from "./sentences.ts";

/** The tables that the evidence comes from. Whichever the counts have are shown. */
export const EVIDENCE_TABLES = ["frames", "prepositions", "heads", "examples"] as const;

const SLOTS = 6;
const FILLERS = 6;
/** Pronouns, and the verbs of clauses, say little about what a verb selects. */
const TELLING_FILLERS = new Set(["noun", "name", "adjective", ""]);
const UNTELLING_FUNCTIONS = new Set(["adjunct", "reflexive", "expletive"]);
const SLOT_NAMES = new Map(Object.entries({ n: "subject", a: "object", d: "indirect" }));

/** Counts by label within each slot. A slot is a function, such as `object`, or an oblique's preposition and case. */
type Slots = DefaultMap<string, MultiSet<string>>;

const emptySlots = (): Slots => new DefaultMap(() => new MultiSet());

function distribution(counts: Iterable<readonly [string, number]> = [], most?: number): Distribution {
  const all = [...counts];
  return {
    total: sumOf(all.map(([, count]) => count)),
    entries: ranked(all, most).map(([label, count]) => [label, Math.round(count * 100) / 100]),
  };
}

/** The slots that are filled most often. */
function largest(slots: Slots): SlotDistribution[] {
  const names = leading(
    [...slots].map(([slot, { size }]) => [slot, size]),
    SLOTS,
  );
  return names.map((slot) => ({ slot, ...distribution(slots.get(slot).multiplicities()) }));
}

/** The slot under which the heads of a context are shown, or "". */
const slotShown = perSymbol((context: string) => {
  const { function: role, mark, filler } = parseHeadContext(context);
  return TELLING_FILLERS.has(filler) && !UNTELLING_FUNCTIONS.has(role) ? (role === "oblique" && mark) || role : "";
});

/** Makes the function that gives the commonest fillers of a verb's fullest slots. */
function fillersIn(heads: Table): (verb: string) => SlotDistribution[] {
  const { features, matrix } = heads.data;
  const sums = new Float64Array(features.length);
  function commonest(rows: readonly number[]): Distribution["entries"] {
    const columns: number[] = [];
    for (const row of rows) {
      forEachInRow(matrix, row, (column, count) => {
        if (sums[column] === 0) columns.push(column);
        sums[column] += count;
      });
    }
    const least =
      Float64Array.from(columns, (column) => sums[column])
        .sort()
        .at(-FILLERS) ?? 0;
    const best = columns.flatMap((column) =>
      sums[column] >= least ? [[features[column], sums[column]] as const] : [],
    );
    for (const column of columns) sums[column] = 0;
    return distribution(best, FILLERS).entries;
  }
  return (verb) => {
    const rows = new DefaultMap<string, number[]>(() => []);
    heads.forEachRow(verb, (row, context) => slotShown(context) && rows.get(slotShown(context)).push(row));
    const totalOf = (row: number) => sumOf(matrix.values.subarray(matrix.starts[row], matrix.starts[row + 1]));
    const totals = [...rows].map(([slot, own]) => [slot, sumOf(own.map(totalOf))] as const);
    return ranked(totals, SLOTS).map(([slot, total]) => ({ slot, total, entries: commonest(rows.get(slot)) }));
  };
}

/** The same slot of different frames is taken together: `na.a` and `nap.a` are both the object. */
function preferencesOf(preferences: readonly SlotPreferences[]): SlotDistribution[] {
  const slots = emptySlots();
  for (const { slot, nodes } of preferences) {
    const letter = slot.slice(slot.indexOf(".") + 1);
    const kinds = slots.get(SLOT_NAMES.get(letter) ?? letter.replace(/^p:/, ""));
    for (const { node, frequency } of nodes) kinds.add(node, frequency);
  }
  return largest(slots);
}

/**
 * Makes the function that gathers what the counts say about a verb.
 * @param many Whether it will be asked about most of the frequent verbs.
 */
export async function evidenceFrom(
  study: Study | undefined,
  context: Context,
  many = false,
): Promise<(verb: string) => Evidence> {
  const counts = await study?.repairedCounts([]);
  const missing = EVIDENCE_TABLES.filter((name) => !counts?.has(name));
  if (missing.length > 0) {
    const remedy = counts ? `count with --table ${missing.join(" --table ")}` : "leave out --no-counts";
    context.note(`the report lacks the evidence of the tables ${missing.join(", ")}; to show it, ${remedy}`);
  }
  const [frames, prepositions, heads, examples] = EVIDENCE_TABLES.map((name) =>
    counts?.has(name) ? counts.table(name) : undefined,
  );
  const judge = frames && prepositions && (await judgeOf(study!));
  const judged = judge && many ? await framePrepositions(study!) : undefined;
  const fillersOf = heads && fillersIn(heads);
  const prefer = heads && context.wordnet.length > 0 ? await selectionalPreferences(counts!, context) : undefined;
  return (verb) => {
    const own = distribution(frames?.features(verb));
    const typical = judged?.get(verb) ?? judge?.prepositions(verb) ?? [];
    return {
      frames: own,
      prepositions: { ...distribution(prepositions?.features(verb)), typical },
      fillers: fillersOf?.(verb) ?? [],
      preferences: preferencesOf(prefer?.(verb) ?? []),
      sentences: examples
        ? sentencesOf(
            verb,
            own.entries.map(([frame]) => frame),
            examples,
            prepositions,
            typical,
          )
        : [],
    };
  };
}
