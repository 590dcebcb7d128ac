import { quote, VerbclassError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Metadata } from "../sentence/metadata.ts";
import { TOO_LONG } from "./columns.ts";
import type { Transcript, Word } from "./transcript.ts";

/** A word of a format in which heads are named by ids of any kind, and not by their places. */
export interface LinkedWord extends Word {
  /** By default, the word's place in the sentence from 1. */
  id: string | undefined;
  /** The head's id. A root has its own, or `0` where no word has that id. */
  head?: string | undefined;
  /** Its line in the input. */
  line: number;
}

/** The place of each id from 1, and 0 for the root. */
function placesOf(words: readonly LinkedWord[]): Map<string | undefined, number> {
  const places = new Map<string | undefined, number>();
  for (const [index, { id = String(index + 1), line }] of words.entries()) {
    if (places.has(id)) {
      throw new VerbclassError(`two tokens of a sentence have the id ${quote(id)}`, "Correct the id", { line });
    }
    places.set(id, index + 1);
  }
  return places.has("0") ? places : places.set("0", 0);
}

function withPlaces(words: readonly LinkedWord[]): readonly (Word & { line: number })[] {
  if (words.length > LIMITS.sentenceTokens) {
    throw new VerbclassError(...TOO_LONG, { line: words[LIMITS.sentenceTokens].line });
  }
  if (words.every(({ head }) => head === undefined)) return words;
  const places = placesOf(words);
  return words.map((word, index) => {
    const head = places.get(word.head);
    if (head !== undefined || word.head === undefined) return { ...word, head: head === index + 1 ? 0 : head };
    throw new VerbclassError(
      `head ${quote(word.head)} lies outside the sentence`,
      "Correct the head, and keep all the tokens of a sentence together",
      { line: word.line },
    );
  });
}

/** Writes a sentence with its heads turned into places, or rejects it if an id is doubled or names no word. */
export function addLinked(
  transcript: Transcript,
  words: readonly LinkedWord[],
  id?: string,
  metadata?: Metadata,
): void {
  transcript.startSentence(id, metadata);
  try {
    for (const word of withPlaces(words)) transcript.add(word, word.line);
  } catch (error) {
    if (!(error instanceof VerbclassError)) throw error;
    transcript.reject(error, error.place.line!);
  }
}
