import {
  COUNT_KINDS,
  checkOptions,
  EXTRACTION_OPTIONS,
  leading,
  type OptionsOf,
  REPAIR_OPTIONS,
  sumOf,
  VERB_OPTIONS,
  VerbclassError,
} from "@verbclass/core";
import { type Collexeme, collexemes, FRAME_TABLES, frameCountsOf, typedFrame } from "@verbclass/features";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { type Columns, listed } from "../terminal/rows.ts";
import { chooseVerbs, lexicon } from "./lexicon.ts";

const OPTIONS = {
  frame: { type: "string", value: "frame", summary: "a frame of the lexicon, as in nad or np.auf:Acc" },
  top: { type: "integer", min: 1, summary: "how many verbs (default: all)" },
  ...EXTRACTION_OPTIONS,
  ...VERB_OPTIONS,
  ...REPAIR_OPTIONS,
} as const;

export type CollostructionOptions = OptionsOf<typeof OPTIONS>;

const FRAMES_SUGGESTED = 12;

/** The verbs of a frame, from the most attracted to the most repelled. All verbs count, whichever are listed. */
export async function collostructions(given: Given, options: CollostructionOptions): Promise<Collexeme[]> {
  const { frame: typed, top } = checkOptions(OPTIONS, options);
  if (typed === undefined) throw new VerbclassError("no frame is named", "Give one, as in --frame nad");
  const frame = typedFrame(typed);
  const study = await open(given, options, COUNT_KINDS);
  const frames = await study.keep("frame counts", study.repairing, async () =>
    frameCountsOf((await lexicon(await study.with({ verbs: undefined }), { minFrequency: 1 })).entries),
  );
  const counts = await study.repairedCounts(FRAME_TABLES);
  const table = counts.table("frames");
  const ranking = collexemes(frames, new Map(table.verbs.map((verb) => [verb, table.total(verb)])), frame);
  if (ranking.length === 0) {
    const sizes = frames.map(([name, verbs]) => [name, sumOf(verbs.map(([, count]) => count))] as const);
    throw new VerbclassError(
      `no verb of the lexicon has the frame ${frame}`,
      `Its commonest frames are ${leading(sizes, FRAMES_SUGGESTED).join(", ")}`,
    );
  }
  const chosen = new Set(chooseVerbs(counts, study));
  return ranking.filter(({ verb }) => chosen.has(verb)).slice(0, top);
}

const COLUMNS: Columns<Collexeme> = {
  verb: ({ verb }) => verb,
  count: ({ count }) => count,
  frequency: ({ frequency }) => frequency,
  expected: ({ expected }) => expected.toFixed(2),
  relation: ({ relation }) => relation,
  g2: ({ g2 }) => g2.toFixed(2),
  delta_p_frame: ({ deltaPFrame }) => deltaPFrame.toFixed(6),
  delta_p_verb: ({ deltaPVerb }) => deltaPVerb.toFixed(6),
  log_odds: ({ logOdds }) => logOdds.toFixed(3),
  log_odds_low: ({ logOddsLow }) => logOddsLow.toFixed(3),
  log_odds_high: ({ logOddsHigh }) => logOddsHigh.toFixed(3),
};

export const collostructionsCommand = defineCommand({
  name: "collostructions",
  summary: "rank the verbs by their attraction to a frame",
  reads: "a store, parser output, clauses or counts",
  group: "lexicon",
  options: OPTIONS,
  examples: [
    "verbclass collostructions de.store --frame nad --top 20",
    "verbclass collostructions de.counts --frame np.auf:Acc --format tsv",
  ],
  run: collostructions,
  output: listed(COLUMNS),
});
