import { text } from "node:stream/consumers";
import {
  causeOf,
  compareText,
  type Input,
  isEnvelope,
  type Lexicon,
  type LexiconEntry,
  malformed,
  type Place,
  readRecords,
  readSheet,
  recordKind,
  type Settings,
  typedVerb,
  VerbclassError,
} from "@verbclass/core";
import { frameOf, frameParts } from "../grammar/frame.ts";
import { typedFrame } from "./typed-frames.ts";
import { expandVerbframe, isVerbframe } from "./verbframes.ts";

/** Whether an input is a lexicon of any kind, and not parser output or other records. */
export async function isLexicon(input: Input): Promise<boolean> {
  const head = await input.head();
  if (recordKind(head)) return recordKind(head) === "lexicon";
  if (isJson(head)) return /"(vfin|subsets)"\s*:|"kind"\s*:\s*"lexicon"|"frame"\s*:/.test(head.slice(0, 300));
  return /\.(csv|tsv|txt)$/i.test(input.name)
    ? !/^\d+\t/m.test(head) || /\tverb\t(.*\t)?frame\s/i.test(head)
    : /^\W*(verb\W+frame|\p{L}+[\t;,].+$)/imu.test(head.split("\n", 1)[0]);
}

function isJson(head: string): boolean {
  return /^\s*[[{]/.test(head);
}

function checked(entry: LexiconEntry, place: Place): LexiconEntry {
  return { ...entry, frame: typedFrame(entry.frame, place) };
}

/** Dictionaries mark a separable prefix, as in `ab#wedeln` and `ab|wedeln`, and write `sich` before a reflexive verb. */
function typedEntry(headword: string, frame: string, place: Place): LexiconEntry {
  const typed = headword.normalize("NFKC").replace(/[#|]|[.,;]$/g, "");
  // The noun of a multi-word verb keeps its capital.
  const lowered = typedVerb(typed).replace(/^\S+/, (word) => word.toLowerCase());
  const bare = lowered.replace(/^sich\s+/, "");
  const parts = frameParts(typedFrame(frame, place))!;
  return { verb: typedVerb(bare), frame: frameOf(bare === lowered ? parts : [...parts, "r"]) };
}

function isEntry(record: object): record is LexiconEntry {
  const { verb, frame } = record as Partial<LexiconEntry>;
  return typeof verb === "string" && typeof frame === "string";
}

async function readJson(input: Input): Promise<LexiconEntry[]> {
  const place = { file: input.name };
  const records: unknown = await text(input.chunks())
    .then(JSON.parse)
    .catch((error) => {
      throw new VerbclassError(`the JSON cannot be read (${causeOf(error)})`, "Check that the file is whole", place);
    });
  return [records].flat().flatMap((given, index) => {
    const record = Object(given) as object;
    if (isVerbframe(record)) return expandVerbframe(record);
    if (isEntry(record)) return [checked({ ...record, verb: typedVerb(record.verb) }, place)];
    // VerbframesDE's folder also holds a tree of synsets.
    if (isEnvelope(record) || ("id" in record && "name" in record)) return [];
    throw new VerbclassError(
      `item ${index + 1} is no frame`,
      "Give objects with verb and frame, or the verbframes.json of VerbframesDE",
      place,
    );
  });
}

async function readTable(input: Input): Promise<LexiconEntry[]> {
  const rows = await readSheet(input, ["verb", "frame", "expression"], ["expression"]);
  return rows.map(({ cells: [verb = "", frame = "", third = ""], line }) => {
    // Without a header, the third column may hold anything.
    const expression = third !== verb && (third.startsWith(`${verb} `) || third.endsWith(` ${verb}`)) && third;
    const place = { file: input.name, line };
    if (verb && frame) return { ...typedEntry(verb, frame, place), ...(expression && { expression }) };
    throw new VerbclassError("found one column, expected a verb and a frame", "Give each frame a row", place);
  });
}

/** Reads lexicon records, tables of verbs and frames, and VerbframesDE's JSON into one lexicon. */
export async function readLexicon(inputs: readonly Input[]): Promise<Lexicon> {
  const entries = new Map<string, LexiconEntry>();
  const add = (entry: LexiconEntry) => {
    const key = `${entry.verb}\t${entry.frame}\t${entry.expression ?? ""}`;
    if (!entries.has(key)) entries.set(key, entry);
  };
  let settings: Settings | undefined;
  for (const input of inputs) {
    const head = await input.head();
    if (recordKind(head)) {
      const { headers } = await readRecords(input, "lexicon", {
        record(record, line) {
          if (!isEntry(record)) throw malformed("lexicon entry", line);
          add(frameParts(record.frame) ? record : checked(record, { line }));
        },
      });
      settings ??= headers[0].settings;
    } else for (const entry of await (isJson(head) ? readJson(input) : readTable(input))) add(entry);
  }
  if (entries.size === 0) {
    throw new VerbclassError("the lexicon has no entries", "Give a table with a verb and a frame on each row", {
      file: inputs[0]?.name,
    });
  }
  const sorted = [...entries.values()].sort((a, b) => compareText(a.verb, b.verb));
  return { kind: "lexicon", settings: settings ?? {}, entries: sorted };
}
