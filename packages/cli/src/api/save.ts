import {
  type Classes,
  type Counts,
  classesLines,
  countsLines,
  type Lexicon,
  lexiconLines,
  type Pieces,
  type Vectors,
  vectorsLines,
  writeFile,
} from "@verbclass/core";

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
