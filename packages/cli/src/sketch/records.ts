// A sketch gathers what the lexicon, the counts and the vectors say about one verb, and a contrast does so for two.
import { leading, learningOf, ranked, rounded, type Study, VerbclassError, type VerbEntry } from "@verbclass/core";
import { type ContrastedSlot, contrastFillers, type Sense, verbEntry } from "@verbclass/features";
import { neighbourhoodOf, rareVerbs, type SimilarVerb } from "../neighbourhood.ts";

const PREPOSITIONS_SHOWN = 8;
const SHARED_FEATURES = 10;

/** A verb's entry in the lexicon, with its prepositions and its nearest verbs. */
export interface Sketch extends VerbEntry {
  perMillionTokens: number;
  /** The commonest, whether arguments or adjuncts. `share` is of the verb's clauses. */
  prepositions: { preposition: string; count: number; share: number }[];
  nearest: SimilarVerb[];
  /** Only on request. */
  senses?: Sense[];
}

/** What two verbs share and where they differ. Each pair holds the first verb's figure, then the second's. */
export interface Contrast {
  sketches: [Sketch, Sketch];
  /** The cosine, and the most telling features that both have. Counts that give no vectors have neither. */
  similarity: number | undefined;
  shared: string[];
  /** The frames of either verb. A verb whose entry lacks the frame has 0. */
  frames: { frame: string; counts: [number, number]; shares: [number, number] }[];
  slots: ContrastedSlot[];
}

/** A corpus may be too small to have vectors, and counts may lack their tables. The rest of a sketch still holds. */
async function neighboursOf(study: Study, verbs: readonly string[]) {
  try {
    return await neighbourhoodOf(study, verbs);
  } catch (error) {
    if (!(error instanceof VerbclassError) || error.place.file !== undefined) throw error;
    study.context.note(`no nearest verbs: ${error.message}`);
    return undefined;
  }
}

/** @param verb As it is counted. */
export async function sketchOf(study: Study, verb: string, top: number): Promise<Sketch> {
  const entry = (await verbEntry(study, verb))!;
  const counts = await study.repairedCounts(["frames", "prepositions"]);
  const clauses = counts.rowsOf("frames", [verb]).total(verb);
  const marks = ranked(counts.rowsOf("prepositions", [verb]).features(verb), PREPOSITIONS_SHOWN);
  return {
    ...entry,
    perMillionTokens: rounded((1e6 * entry.frequency) / (counts.totals.tokens || 1)),
    prepositions: marks.map(([preposition, count]) => ({ preposition, count, share: rounded(count / clauses) })),
    nearest: top > 0 ? ((await neighboursOf(study, [verb]))?.nearest(verb, top) ?? []) : [],
  };
}

export async function contrastOf(study: Study, verbs: [string, string], top: number): Promise<Contrast> {
  const sketches: [Sketch, Sketch] = [await sketchOf(study, verbs[0], top), await sketchOf(study, verbs[1], top)];
  const likeness = (await neighboursOf(study, verbs))?.likeness(verbs, SHARED_FEATURES);
  const [first, second] = sketches.map(
    ({ rows }) => new Map(rows.filter((row) => !row.expression).map((row) => [row.frame, row])),
  );
  const both = (frame: string, figure: "count" | "share"): [number, number] => [
    first.get(frame)?.[figure] ?? 0,
    second.get(frame)?.[figure] ?? 0,
  ];
  const names = new Set([...first.keys(), ...second.keys()]);
  const frames = leading(
    [...names].map((frame) => [frame, Math.max(...both(frame, "share"))]),
    names.size,
  );
  const counts = await study.repairedCounts(["heads", "frames", "prepositions"]);
  return {
    sketches,
    similarity: likeness?.similarity,
    shared: likeness?.shared ?? [],
    frames: frames.map((frame) => ({ frame, counts: both(frame, "count"), shares: both(frame, "share") })),
    slots: counts.has("heads") ? contrastFillers(counts, verbs) : [],
  };
}

/** Derives what questions about single verbs need, so that the first is as quick as any other. */
export async function prepareSketches(indexed: Study): Promise<void> {
  const study = await indexed.with({ onNote: undefined });
  await learningOf(study);
  const [commonest] = leading((await study.repairedCounts([])).frequencies(), 1);
  if (commonest === undefined) return;
  await sketchOf(study, commonest, 0);
  if (await neighboursOf(study, [])) await rareVerbs(study);
}
