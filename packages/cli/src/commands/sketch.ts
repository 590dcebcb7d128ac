import { existsSync } from "node:fs";
import {
  COUNT_KINDS,
  checkOptions,
  EXTRACTION_OPTIONS,
  knownVerb,
  type OptionsOf,
  quote,
  REPAIR_OPTIONS,
  recordLine,
  type Study,
  VERB_OPTIONS,
  VerbclassError,
} from "@verbclass/core";
import { type Given, openOrBuiltIn } from "../open.ts";
import { type Contrast, contrastOf, type Sketch, sketchOf } from "../sketch/records.ts";
import { contrastRows, SKETCH_COLUMNS, sketchRows } from "../sketch/rows.ts";
import { contrastText, sketchText } from "../sketch/text.ts";
import { defineCommand } from "../terminal/command.ts";
import { fieldColumns, jsonLines, recordRows } from "../terminal/rows.ts";
import { SENSE_OPTIONS, sensesIn, wantsSenses } from "./senses.ts";

const OPTIONS = {
  top: { type: "integer", min: 0, default: 10, summary: "how many nearest verbs" },
  senses: { type: "boolean", default: false, summary: "also show the senses; they need a store or a corpus" },
  ...SENSE_OPTIONS,
  ...EXTRACTION_OPTIONS,
  minFrequency: { ...VERB_OPTIONS.minFrequency, rare: true },
  ...REPAIR_OPTIONS,
} as const;

export type SketchOptions = OptionsOf<typeof OPTIONS>;

async function openCounted(given: Given | undefined, options: SketchOptions): Promise<Study> {
  const study = await openOrBuiltIn(given, options, COUNT_KINDS);
  // One pass counts the tables for all parts of the sketch.
  await study.counts();
  return study;
}

/**
 * One verb's frequency, frames, fillers, examples, prepositions and nearest verbs.
 * @param given By default the counts that come with the package, in the language of `lang` or else in German.
 */
export async function sketch(verb: string, given?: Given, options: SketchOptions = {}): Promise<Sketch> {
  const { top } = checkOptions(OPTIONS, options);
  const study = await openCounted(given, options);
  const known = await knownVerb(study, verb);
  const found = wantsSenses(options) && (await sensesIn(study, options, () => [known]));
  return { ...(await sketchOf(study, known, top)), ...(found && { senses: found.senses }) };
}

/** What two verbs share and where they differ, as `verbclass sketch VERB OTHER` shows it. */
export async function contrast(
  verbs: readonly [string, string],
  given?: Given,
  options: SketchOptions = {},
): Promise<Contrast> {
  const { top } = checkOptions(OPTIONS, options);
  const study = await openCounted(given, options);
  if (wantsSenses(options))
    throw new VerbclassError("senses are shown for one verb", "Use verbclass senses for several");
  const [first, second] = [await knownVerb(study, verbs[0]), await knownVerb(study, verbs[1])];
  if (first === second) throw new VerbclassError(`both verbs are ${quote(first)}`, "Name two different verbs, or one");
  return contrastOf(study, [first, second], top);
}

/** Whether the word after the verb is a second verb. An input exists, or at least looks like a path. */
const isVerb = (word: string | undefined) => word !== undefined && !/^-$|[./\\:]/.test(word) && !existsSync(word);

export const sketchCommand = defineCommand({
  name: "sketch",
  summary: "show a verb on one screen, or two side by side; without inputs, from the built-in counts",
  argument: "verb",
  reads: "a second verb if you like, then a store, parser output, clauses or counts",
  group: "ask",
  options: OPTIONS,
  examples: [
    "verbclass sketch warten de.store",
    "verbclass sketch warten hoffen de.store",
    "verbclass sketch give --lang en",
  ],
  run([verb, ...rest], options): Promise<Sketch | Contrast> {
    const other = isVerb(rest[0]) ? rest.shift() : undefined;
    const given = rest.length > 0 ? rest : undefined;
    return other === undefined ? sketch(verb, given, options) : contrast([verb, other], given, options);
  },
  output: {
    ndjson: (result) => [recordLine(result)],
    text: (result) => ("sketches" in result ? contrastText(result) : sketchText(result)),
    rows: (result, format) =>
      recordRows(
        "sketches" in result ? contrastRows(result) : sketchRows(result),
        fieldColumns(SKETCH_COLUMNS),
        format,
      ),
    json: jsonLines,
  },
});
