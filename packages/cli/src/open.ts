import {
  BUILT_IN,
  type Classes,
  type Context,
  type Counts,
  classesLines,
  contextOf,
  countsLines,
  type Kind,
  type Lexicon,
  lexiconLines,
  loadMaterial,
  type Material,
  type Pieces,
  requireMaterial,
  Study,
  type StudyOptions,
  type Supplied,
  VECTOR_KINDS,
  type Vectors,
  vectorsLines,
  writeFile,
} from "@verbclass/core";
import { installation } from "./installation.ts";

/** Paths, a stream of bytes or of clause batches, the result of an earlier function, or an open study. */
export type Given = Supplied | Study;

/**
 * Opens an input as a study, which derives clauses, counts, repairs, vectors and classes when they are asked for.
 * A study that is given is not opened again: the result shares with it whatever the options leave unchanged.
 * @param kinds The kinds of input to accept.
 */
export async function open(
  given: Given,
  options: StudyOptions = {},
  kinds: readonly Kind[] = [...VECTOR_KINDS, "classes"],
): Promise<Study> {
  if (!(given instanceof Study)) return Study.open(given, options, kinds, installation);
  requireMaterial(given.source, kinds);
  return given.with(options);
}

/** Like `open`, but without an input it opens the built-in counts of `lang`, or else the German ones. */
export async function openOrBuiltIn(given: Given | undefined, options: StudyOptions, kinds: readonly Kind[]) {
  if (given !== undefined) return open(given, options, kinds);
  const name = BUILT_IN + (options.lang ?? "de");
  const study = await open(name, options, kinds);
  study.context.note(`using the built-in counts, ${name}; write - to read standard input`);
  return study;
}

/** Reads stored results of one of these kinds. */
export function load<Wanted extends Kind>(
  given: Supplied,
  kinds: readonly Wanted[],
): Promise<Material & { kind: Wanted }> {
  return loadMaterial(given, kinds, installation);
}

/** The context that plugins receive, for a program that calls one itself. */
export function createContext(options: StudyOptions = {}): Promise<Context> {
  return contextOf(options, installation);
}

/** The NDJSON records of a stage's result. */
export function recordsOf(result: Counts | Vectors | Classes | Lexicon): Pieces {
  if (result.kind === "lexicon") return lexiconLines(result);
  if (result.kind === "counts") return countsLines(result);
  return result.kind === "vectors" ? vectorsLines(result) : classesLines(result);
}

/** Stores a stage's result as the command would, whole or not at all. */
export function save(result: Counts | Vectors | Classes | Lexicon, path: string): Promise<void> {
  return writeFile(recordsOf(result), path);
}
