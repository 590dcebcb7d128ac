import { causeOf, quote, VerbclassError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Transcript, Word } from "./transcript.ts";

/** One parser's JSON. Its units, which are documents or sentences, may stand alone, in lists, or under `sentences`. */
export interface Dialect {
  /** What a unit is, for messages. */
  expected: string;
  /** The sentences of a unit, or nothing if the value is no unit of this parser. */
  sentences(unit: never): { id?: string | undefined; words: Word[] }[] | undefined;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isListOfObjects(value: unknown): boolean {
  return Array.isArray(value) && value.every(isObject);
}

export function tooDeep(): VerbclassError {
  return new VerbclassError(`the JSON is nested more than ${LIMITS.nesting} deep`, "Check the file");
}

export function notJson(error: unknown): VerbclassError {
  return new VerbclassError(`the JSON is damaged (${quote(causeOf(error))})`, "Check that the file is whole");
}

/** Whether a value is an entry in Stanza's list of a sentence's words. Such a list is a unit, and its entries are none. */
export function isWord(value: unknown): boolean {
  return isObject(value) && "id" in value && "text" in value && !("tokens" in value || "sentences" in value);
}

function unexpected(value: unknown, dialects: readonly Dialect[]): VerbclassError {
  const object = Array.isArray(value) ? value[0] : value;
  const found = isObject(object) ? `an object with the keys ${quote(Object.keys(object).join(", "))}` : shown(value);
  const isUdpipe = isObject(object) && "model" in object && typeof object.result === "string";
  return new VerbclassError(
    `found ${found}, expected ${dialects.map(({ expected }) => expected).join(", or ")}`,
    isUdpipe
      ? "This seems to be an answer of UDPipe's service: take out its CoNLL-U with jq -r .result"
      : "Write the parser's result unchanged; raw text must be parsed first",
  );
}

/** Any value of the input, for a message. */
export function shown(value: unknown): string {
  return typeof value === "object" && value !== null ? "a list or object" : quote(String(value));
}

function sentencesOf(unit: unknown, dialects: readonly Dialect[]) {
  for (const dialect of dialects) {
    const sentences = typeof unit === "object" && unit !== null && dialect.sentences(unit as never);
    if (sentences) return sentences;
  }
  throw unexpected(unit, dialects);
}

/** Writes the sentences of all units in a value. Each unit is read by the first dialect that knows its shape. */
export function transcribeValue(
  value: unknown,
  dialects: readonly Dialect[],
  transcript: Transcript,
  line: number,
): void {
  const visit = (part: unknown, depth: number): void => {
    if (depth > LIMITS.nesting) throw tooDeep();
    const parts = isObject(part) ? part.sentences : part;
    if (Array.isArray(parts) && !parts.some(isWord)) {
      for (const each of parts) visit(each, depth + 1);
      return;
    }
    try {
      for (const { id, words } of sentencesOf(Array.isArray(parts) ? parts : part, dialects)) {
        transcript.startSentence(id);
        for (const word of words) transcript.add(word, line);
      }
    } catch (error) {
      if (!(error instanceof VerbclassError)) throw error;
      transcript.reject(error, line);
    }
  };
  visit(value, 0);
}
