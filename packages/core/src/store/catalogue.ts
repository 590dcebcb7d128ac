// The catalogue lists the files of the corpus in order, and says how the sentences of each got their unique names.
import { type Provenance, sentenceName } from "../records/clause.ts";

/**
 * How a file's sentences are named. One that has no id is always named by its place.
 *
 * | `by`    | when                                 | name                |
 * | ------- | ------------------------------------ | ------------------- |
 * | `id`    | the ids are new to the store         | `s12`               |
 * | `file`  | an earlier file has one of the ids   | `news.conllu#s12`   |
 * | `place` | the file itself repeats an id        | `news.conllu:340`   |
 */
export interface Naming {
  by: "id" | "file" | "place";
  /** The file's name, with a number such as `~2` if an earlier file has the same. */
  label: string;
}

export interface CorpusFile extends Naming {
  /** The path below the input folder. */
  name: string;
  sentences: number;
  /** Whether any sentence lacks an id. */
  lacksIds: boolean;
  /** The size and CRC-32 of the parser output, after decompression. A file that came as clauses has none. */
  content?: string | undefined;
  /** A digest of the words and places of the sentences that have clauses, which is the same for the file's clauses. */
  wording: number;
}

export function nameIn({ by, label }: Naming, sentence: Provenance): string {
  const id = by === "place" ? undefined : sentence.id;
  if (id !== undefined) return by === "id" ? id : `${label}#${id}`;
  return sentenceName({ file: label, line: sentence.line, ordinal: sentence.ordinal } as Provenance);
}
