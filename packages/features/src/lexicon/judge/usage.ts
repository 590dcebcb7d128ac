// Reads from the counts how one verb is used. Counts that lack the newer tables are brought into the same form.
import { type Counts, perSymbol, type Table } from "@verbclass/core";
import { DefaultMap } from "mnemonist";
import { CUES, type Cue } from "../../describe/counters/cues.ts";
import { parseHeadContext } from "../../describe/counters/heads.ts";

/** The clauses with one signature. */
export interface Use {
  count: number;
  /** Those of them whose parse is likely to be right. */
  clear: number;
}

export interface PartedUse extends Use {
  parts: readonly string[];
  /** Its parts without the phrases, as one text. */
  slots: string;
}

export type Uses = Map<string, Use>;

/** How many of a slot's occurrences show each cue. `sure` are pronouns that show their case. */
export type CueCounts = Record<Cue | "all" | "sure", number>;

export const noCues = (): CueCounts => Object.fromEntries([...CUES, "all", "sure"].map((cue) => [cue, 0])) as CueCounts;

function addUse(uses: Uses, signature: string, count: number, clear = 0): void {
  const use = uses.get(signature);
  if (!use) return void uses.set(signature, { count, clear });
  use.count += count;
  use.clear += clear;
}

/**
 * Signatures from tables that know one phrase or genitive of a clause at a time. Each is taken off the bare frame, whose
 * count may so fall below zero. The sum is right again once the adjuncts have been given back to it.
 */
function approximateUses(counts: Counts, verb: string, uses: Uses): void {
  const move = (frame: string, item: string, count: number) => {
    addUse(uses, `${frame} ${item}`, count);
    addUse(uses, frame, -count);
  };
  counts.table("frames").forEach(verb, (frame, count) => addUse(uses, frame, count));
  counts.table("prepositions").forEach(verb, (mark, count, frame) => {
    if (frame !== "k" && /^[^\s=+#]+$/.test(mark)) move(frame, mark, count);
  });
  if (!counts.has("heads")) return;
  const heads = counts.table("heads");
  heads.forEachRow(verb, (row, context) => {
    const frame = context.includes(" genitive ") && parseHeadContext(context).frame;
    if (frame && frame !== "k") move(frame, "=g", rowTotal(heads, row));
  });
}

function rowTotal({ data: { matrix } }: Table, row: number): number {
  return matrix.values.subarray(matrix.starts[row], matrix.starts[row + 1]).reduce((sum, value) => sum + value, 0);
}

export function usesOf(counts: Counts, verb: string): Uses {
  const uses: Uses = new Map();
  if (!counts.has("signatures")) approximateUses(counts, verb, uses);
  else {
    counts.table("signatures").forEach(verb, (kind, count, signature) => {
      addUse(uses, signature, count, kind.endsWith(" clear") ? count : 0);
    });
  }
  return uses;
}

const cuesIn = perSymbol((feature: string): (keyof CueCounts)[] => {
  const cues = CUES.filter((cue) => feature.split(" ").includes(cue));
  const sure = cues.includes("pronoun") && !cues.includes("unshown");
  return [...cues, "all", ...(sure ? (["sure"] as const) : [])];
});

/** A verb's cues by slot. A slot that was never seen has counts of zero. */
export interface CuesBySlot extends Iterable<[slot: string, seen: CueCounts]> {
  get(slot: string): CueCounts;
}

/** By slot. */
export function cuesOf(counts: Counts, verb: string): CuesBySlot {
  const bySlot = new DefaultMap<string, CueCounts>(noCues);
  if (!counts.has("cues")) return bySlot;
  counts.table("cues").forEach(verb, (feature, count, slot) => {
    const seen = bySlot.get(slot);
    for (const cue of cuesIn(feature)) seen[cue] += count;
  });
  return bySlot;
}
