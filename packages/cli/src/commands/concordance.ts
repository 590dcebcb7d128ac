import {
  CORPUS_KINDS,
  checkOptions,
  EXTRACTION_OPTIONS,
  type OptionsOf,
  REPAIR_OPTIONS,
  type Study,
  VerbclassError,
} from "@verbclass/core";
import { type ConcordanceLine, clauseMatcher, concordanceJob } from "@verbclass/features";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { streamed } from "../terminal/rows.ts";

const OPTIONS = {
  verb: { type: "string", value: "lemma", list: true, summary: "a verb to look for" },
  frame: { type: "string", value: "frame", summary: "a frame, as in nad or np.auf:Acc" },
  preposition: { type: "string", value: "mark", summary: "a preposition, as in auf or auf:Acc" },
  ...EXTRACTION_OPTIONS,
  ...REPAIR_OPTIONS,
} as const;

export type ConcordanceOptions = OptionsOf<typeof OPTIONS>;

/** Lemma repair learns from the whole corpus, so it takes a pass of its own, which a stream cannot give. */
async function repairsOf(study: Study): Promise<Map<string, string | null>> {
  if (study.repairTables.length === 0 && !study.options.corrections) return new Map();
  if (study.canReadTwice) return (await study.with({ onNote: undefined })).repairs();
  study.context.note("a stream is read once, so --verb matches the parser's lemmas unrepaired");
  return new Map();
}

/** The clauses with a verb, frame or preposition, in batches and in corpus order. */
export async function* concordance(given: Given, options: ConcordanceOptions): AsyncGenerator<ConcordanceLine[]> {
  const { verb: typed = [], frame, preposition } = checkOptions(OPTIONS, options);
  const wanted = new Set(
    typed.map((verb) =>
      verb
        .normalize()
        .trim()
        .replace(/^\S+/, (word) => word.toLowerCase()),
    ),
  );
  if (wanted.size === 0 && frame === undefined && preposition === undefined) {
    throw new VerbclassError("there is nothing to look for", "Give --verb, --frame or --preposition");
  }
  clauseMatcher({ frame, preposition });
  const study = await open(given, options, CORPUS_KINDS);
  const verbs = wanted.size > 0 ? new Map([...wanted].map((verb) => [verb, verb])) : undefined;
  for (const [lemma, verb] of verbs ? await repairsOf(study) : []) {
    if (verb !== null && wanted.has(verb)) verbs?.set(lemma, verb);
  }
  for await (const { output } of study.scan(concordanceJob, { verbs, frame, preposition })) yield output;
}

const COLUMNS = Object.fromEntries(
  (["sentence", "verb", "frame", "preps", "left", "form", "right", "token"] as const).map((name) => [
    name,
    (line: ConcordanceLine) => String(line[name] ?? ""),
  ]),
);
/** Characters to each side of the verb in readable text. */
const CONTEXT = 48;

function centred({ sentence, frame, left, form, right }: ConcordanceLine): string {
  return `${sentence.padEnd(18)} ${frame.padEnd(8)} ${left.slice(-CONTEXT).padStart(CONTEXT)} [${form}] ${right.slice(0, CONTEXT)}\n`;
}

export const concordanceCommand = defineCommand({
  name: "concordance",
  summary: "list the sentences with a verb, frame or preposition",
  reads: "a store, parser output or clauses",
  group: "ask",
  options: OPTIONS,
  examples: [
    "verbclass concordance corpus/ --lang de --verb warten --preposition auf",
    "verbclass concordance corpus/ --lang de --frame nds-dass --format tsv",
  ],
  run: concordance,
  output: streamed(COLUMNS, centred),
});
