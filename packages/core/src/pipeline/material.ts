// Works out what a command was given, and reads it unless it is a corpus, which is streamed later.
import { VerbclassError } from "../base/errors.ts";
import { Input } from "../io/input.ts";
import { listInputs, type Source, takeStream } from "../io/sources.ts";
import { isStore } from "../io/store-folder.ts";
import type { Classes } from "../records/classes.ts";
import { readClasses } from "../records/classes-records.ts";
import { Counts, mergeCounts } from "../records/counts/counts.ts";
import { readCounts } from "../records/counts-records.ts";
import type { Lexicon } from "../records/lexicon.ts";
import { kindOf, readHeader } from "../records/read-records.ts";
import type { Vectors } from "../records/vectors.ts";
import { readVectors } from "../records/vectors-records.ts";
import { type Batch, batchSettings } from "./batches.ts";
import type { Corpus } from "./corpus-tasks.ts";

/** The input of a study, or the result of one of its steps. */
export type Material = Corpus | Counts | Vectors | Classes | Lexicon;
/** A store is clauses. Asking for a `store` accepts it and no other clauses. */
export type Kind = Material["kind"] | "store";

/** Paths, a stream of bytes, batches of clauses, or the result of an earlier step. */
export type Supplied =
  Source | readonly Source[] | readonly Input[] | readonly Counts[] | AsyncIterable<Batch> | Material;

/** The kinds that hold single clauses, and those from which counts and vectors can be had. */
export const CORPUS_KINDS = ["parser output", "clauses"] as const;
export const COUNT_KINDS = [...CORPUS_KINDS, "counts"] as const;
export const VECTOR_KINDS = [...COUNT_KINDS, "vectors"] as const;

/** Reads lexicons, which come in formats that `core` does not know. */
export interface LexiconReader {
  isLexicon(input: Input): Promise<boolean>;
  readLexicon(inputs: readonly Input[]): Promise<Lexicon>;
}

export function requireKind(kind: string, kinds: readonly string[], file?: string): void {
  if (kinds.includes(kind)) return;
  const remedy = "Check the order of the stages, or use verbclass run";
  throw new VerbclassError(
    `found ${kind}, expected ${kinds.filter((other) => other !== "store").join(" or ")}`,
    remedy,
    { file },
  );
}

export function requireMaterial(material: Material, kinds: readonly string[]): void {
  if (!("store" in material && kinds.includes("store"))) requireKind(material.kind, kinds);
}

export function nothingToRead({ name }: Input): VerbclassError {
  return new VerbclassError("there is nothing to read", "Check that the stage before finished", { file: name });
}

/** What an input that holds none of our records is taken for. Only parser output may be empty, as a shard can be. */
async function foreignKind(input: Input, kinds: readonly string[], lexicons: LexiconReader): Promise<Kind> {
  const head = await input.head();
  if (head === "" && !kinds.includes("parser output")) throw nothingToRead(input);
  if (kinds.includes("lexicon") && (await lexicons.isLexicon(input))) return "lexicon";
  const hasTokenLines = /^1(\t[^\t\n]*){5}\t\d+\t[^\t\n\d]+\t/m.test(head);
  return kinds.length === 1 && kinds[0] === "classes" && !hasTokenLines ? "classes" : "parser output";
}

/** The first input decides the kind. Several counts are merged. */
async function readInputs(
  inputs: readonly Input[],
  kinds: readonly Kind[],
  lexicons: LexiconReader,
): Promise<Material> {
  const [first] = inputs;
  if (!first) throw new VerbclassError("there is no input", "Name a file or folder");
  const kind = (await kindOf(first)) ?? (await foreignKind(first, kinds, lexicons));
  requireKind(kind, kinds, first.name);
  if (kind === "parser output") return { kind, inputs, settings: {} };
  if (kind === "clauses") return { kind, inputs, settings: (await readHeader(first, kind)).settings };
  if (kind === "lexicon") return lexicons.readLexicon(inputs);
  if (kind === "counts") return readCounts(...inputs);
  if (inputs.length > 1) throw new VerbclassError(`found ${inputs.length} inputs, expected one file of ${kind}`);
  return kind === "vectors" ? readVectors(first) : readClasses(first);
}

/** A stream holds bytes or batches of clauses, and only its first item tells which. */
async function openStream(stream: AsyncIterable<unknown>): Promise<Corpus | Input[]> {
  const iterator = takeStream(stream)[Symbol.asyncIterator]();
  const seen: unknown[] = [];
  // A filter may have emptied the first batches, and an empty one does not say how it was extracted.
  for (let step = await iterator.next(); !step.done; step = await iterator.next()) {
    seen.push(step.value);
    if (!Array.isArray(step.value) || step.value.length > 0) break;
  }
  async function* again<Item>(): AsyncGenerator<Item> {
    try {
      yield* seen as Item[];
      yield* { [Symbol.asyncIterator]: () => iterator as AsyncIterator<Item> };
    } finally {
      await iterator.return?.();
    }
  }
  const last = seen.at(-1);
  if (!Array.isArray(last)) return listInputs(again<Uint8Array>());
  const inputs = [new Input("stream", async function* () {})];
  return { kind: "clauses", inputs, settings: batchSettings(last) ?? {}, batches: again<Batch>() };
}

async function openStore(folder: string, kinds: readonly string[]): Promise<Corpus> {
  if (!kinds.includes("clauses")) requireKind("store", kinds, folder);
  const store = new (await import("../store/store.ts")).Store(folder);
  return {
    kind: "clauses",
    inputs: [new Input(folder, async function* () {})],
    settings: store.manifest.settings,
    store,
  };
}

/** Opens whatever was supplied, and refuses a kind that is not among `kinds`. */
export async function loadMaterial<Wanted extends Kind>(
  supplied: Supplied,
  kinds: readonly Wanted[],
  lexicons: LexiconReader,
): Promise<Material & { kind: Wanted }> {
  let opened: Material | readonly Input[];
  const [only, ...others] = Array.isArray(supplied) ? supplied : [supplied];
  if (typeof only === "string" && others.length === 0 && isStore(only)) opened = await openStore(only, kinds);
  else if (typeof supplied === "string") opened = await listInputs(supplied);
  else if ("kind" in supplied) opened = supplied;
  else if (Symbol.asyncIterator in supplied) opened = await openStream(supplied);
  else if (only instanceof Counts) opened = mergeCounts(supplied as Counts[]);
  else opened = supplied[0] instanceof Input ? (supplied as Input[]) : await listInputs(supplied as Source[]);
  const material = "kind" in opened ? opened : await readInputs(opened, kinds, lexicons);
  requireMaterial(material, kinds);
  return material as Material & { kind: Wanted };
}
