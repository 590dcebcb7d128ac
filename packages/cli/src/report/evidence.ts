import { type Context, type Counts, forEachInRow, ranked, type Table } from "@verbclass/core";
import { parseHeadContext } from "@verbclass/features";
import type { Distribution, Evidence, SlotDistribution } from "./contents.ts";
import { sentencesOf } from "./sentences.ts";

/** The tables that the evidence comes from. Whichever the counts have are shown. */
export const EVIDENCE_TABLES = ["frames", "prepositions", "heads", "examples"] as const;

const SLOTS = 6;
const FILLERS = 6;
/** Pronouns, and the verbs of clauses, say little about what a verb selects. */
const TELLING_FILLERS = new Set(["noun", "name", "adjective", ""]);

function distribution(counts: ReadonlyMap<string, number> = new Map(), most?: number): Distribution {
  let total = 0;
  for (const count of counts.values()) total += count;
  return { total, entries: ranked(counts).slice(0, most) };
}

function largest(slots: SlotDistribution[]): SlotDistribution[] {
  return slots.sort((a, b) => b.total - a.total).slice(0, SLOTS);
}

/** A slot is a function, such as `object`, or an oblique's preposition and case. */
function fillersOf(verb: string, heads: Table): SlotDistribution[] {
  const slots = new Map<string, Map<string, number>>();
  const { features, matrix } = heads.data;
  heads.forEachRow(verb, (row, context) => {
    const { function: role, mark, filler } = parseHeadContext(context);
    if (!TELLING_FILLERS.has(filler) || role === "adjunct") return;
    const slot = (role === "oblique" && mark) || role;
    const counts = slots.get(slot) ?? new Map<string, number>();
    slots.set(slot, counts);
    forEachInRow(matrix, row, (column, count) =>
      counts.set(features[column]!, (counts.get(features[column]!) ?? 0) + count),
    );
  });
  return largest([...slots].map(([slot, counts]) => ({ slot, ...distribution(counts, FILLERS) })));
}

/** Makes the function that gathers what the counts say about a verb. */
export async function evidenceFrom(
  counts: Counts | undefined,
  _context: Context,
): Promise<(verb: string) => Omit<Evidence, "nearest">> {
  const [frames, prepositions, heads, examples] = EVIDENCE_TABLES.map((name) =>
    counts?.has(name) ? counts.table(name) : undefined,
  );
  return (verb) => {
    const own = distribution(frames?.features(verb));
    return {
      frames: own,
      prepositions: distribution(prepositions?.features(verb)),
      fillers: heads ? fillersOf(verb, heads) : [],
      preferences: [],
      sentences: examples
        ? sentencesOf(
            verb,
            own.entries.map(([frame]) => frame),
            examples,
            prepositions,
          )
        : [],
    };
  };
}
