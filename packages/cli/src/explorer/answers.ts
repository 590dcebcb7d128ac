// What the page may ask the workbench's server, and the part of each answer that it reads. The answers are those of
// the library functions of the same names. The page imports this file too.
import type { Cited, EntryRow } from "./edits/corrected-entries.ts";

/** A concordance shows at most so many lines. */
export const MOST_LINES = 1000;

/** The conditions of a concordance beside its verb. */
export const CONDITIONS = ["frame", "expression", "preposition", "filler", "voice", "auxiliary", "sense"] as const;

export type Conditions = Partial<Record<(typeof CONDITIONS)[number], string | undefined>>;

/** A verb in the whole corpus or in a part of it. */
export interface Side {
  verb: string;
  where?: string | undefined;
}

export interface Question extends Side, Conditions {
  sample?: number | undefined;
  seed?: number | undefined;
}

export interface SketchAnswer {
  frequency: number;
  perMillionTokens: number;
  passive?: number | undefined;
  auxiliary?: string | undefined;
  rows: readonly EntryRow[];
  prepositions: readonly { preposition: string; count: number; share: number }[];
  nearest: readonly { verb: string; similarity: number; shared: readonly string[] }[];
}

export interface Line {
  sentence: string;
  frame: string;
  left: string;
  form: string;
  right: string;
  token?: number | undefined;
  particleToken?: number | undefined;
  sense?: string;
}

export interface SenseAnswer {
  sense: string;
  share: number;
  nearest: readonly string[];
  frames: readonly { frame: string; share: number }[];
  fillers: Record<string, string[]>;
  /** Their texts are tokens, joined by spaces. */
  examples: readonly { sentence: string; token: number | undefined; text: string }[];
}

export interface AlternationAnswer {
  alternation: string;
  score: number;
  counts: readonly [number, number];
  fillers: readonly string[];
  sentences: readonly (Cited | null)[];
}

export interface Results {
  sketch: SketchAnswer;
  /** Without the edits, which the page lays over it. */
  lexicon: readonly EntryRow[];
  senses: readonly SenseAnswer[];
  alternations: readonly AlternationAnswer[];
  concordance: { lines: readonly Line[]; matches: number };
}

export interface Answer<Name extends keyof Results> {
  result: Results[Name];
  /** The command that gives the same result. */
  command: string;
}
