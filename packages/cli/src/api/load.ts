import {
  type Classes,
  type Counts,
  type Input,
  kindOf,
  type Lexicon,
  listInputs,
  readClasses,
  readCounts,
  readVectors,
  type Source,
  type Vectors,
  VerbclassError,
} from "@verbclass/core";
import { isLexicon, readLexicon } from "@verbclass/features";

/** Parser output or clauses, not yet read. */
export interface Corpus {
  readonly kind: "parser output" | "clauses";
  readonly inputs: readonly Input[];
}

export type Material = Corpus | Counts | Vectors | Classes | Lexicon;
export type MaterialOf<Kind extends Material["kind"]> = Material & { kind: Kind };

/** Paths, a stream, or the result of an earlier stage. */
export type Given = Source | readonly Source[] | Material;

function requireKind(kind: string, kinds: readonly string[], file?: string): void {
  if (kinds.includes(kind)) return;
  throw new VerbclassError(
    `found ${kind}, expected ${kinds.join(" or ")}`,
    "Check the order of the stages, or use verbclass run",
    { file },
  );
}

/**
 * Reads whatever a stage was given, and refuses a kind that it does not take. The first input decides the kind.
 * Several counts are merged.
 */
export async function load<Kind extends Material["kind"]>(
  given: Given,
  kinds: readonly Kind[],
): Promise<MaterialOf<Kind>> {
  if (typeof given === "object" && "kind" in given) {
    requireKind(given.kind, kinds);
    return given as MaterialOf<Kind>;
  }
  return loadInputs(await listInputs(given), kinds);
}

/** The same for inputs that are already listed. */
export async function loadInputs<Kind extends Material["kind"]>(
  inputs: readonly Input[],
  kinds: readonly Kind[],
): Promise<MaterialOf<Kind>> {
  const [first] = inputs;
  if (!first) throw new VerbclassError("there is no input", "Name a file or folder");
  const kind = (await kindOf(first)) ?? (await foreignKind(first, kinds));
  requireKind(kind, kinds, first.name);
  return (await read(kind as Material["kind"], inputs)) as MaterialOf<Kind>;
}

export function nothingToRead({ name }: Input): VerbclassError {
  return new VerbclassError("there is nothing to read", "Check that the stage before finished", { file: name });
}

/** What an input that holds none of our records is taken for. Only parser output may be empty, as a shard can be. */
async function foreignKind(input: Input, kinds: readonly string[]): Promise<string> {
  const head = await input.head();
  if (head === "" && !kinds.includes("parser output")) throw nothingToRead(input);
  if (kinds.includes("lexicon") && (await isLexicon(input))) return "lexicon";
  const hasTokenLines = /^1(\t[^\t\n]*){5}\t\d+\t[^\t\n\d]+\t/m.test(head);
  return kinds.length === 1 && kinds[0] === "classes" && !hasTokenLines ? "classes" : "parser output";
}

async function read(kind: Material["kind"], inputs: readonly Input[]): Promise<Material> {
  if (kind === "parser output" || kind === "clauses") return { kind, inputs };
  if (kind === "lexicon") return readLexicon(inputs);
  if (kind === "counts") return readCounts(...inputs);
  if (inputs.length > 1) throw new VerbclassError(`found ${inputs.length} inputs, expected one file of ${kind}`);
  return kind === "vectors" ? readVectors(inputs[0]) : readClasses(inputs[0]);
}

/** Whether loading the same again gives the corpus again, as it does for files but not for a stream. */
export function canReadTwice(given: Given, corpus: Corpus): boolean {
  return corpus !== given && corpus.inputs.every(({ size }) => size !== undefined);
}
