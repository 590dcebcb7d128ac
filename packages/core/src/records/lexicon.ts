import { headerLine, recordLine } from "./envelope.ts";
import type { Settings } from "./settings.ts";

/** A corpus sentence that shows a frame. */
export interface Citation {
  text: string;
  id?: string | undefined;
  /** Where the verb and the slots of the frame stand in `text`, in their order there. */
  marks?: Mark[];
  /** What a person has decided about it in the workbench. */
  verdict?: "accepted" | "rejected";
}

/** A word of a citation, by its offsets in the text as JavaScript counts them. */
export interface Mark {
  /** `verb`, or the name that the slot has in `fillers`. */
  slot: string;
  start: number;
  end: number;
}

/** One frame of one verb. All but these two may be missing from a lexicon that was made elsewhere. */
export interface LexiconEntry {
  verb: string;
  frame: string;
  /** For each preposition of the frame `object`, `direction` or `place`, comma-separated. */
  role?: string;
  /** The fixed expression that this row stands for, if it does. */
  expression?: string;
  count?: number;
  /** Of the verb's clauses. */
  share?: number;
  /** That the verb has this frame, from 0 to 1. */
  confidence?: number;
  /** The frame's slots, by the names that they have in `fillers`. One is optional if the frame also occurs without it. */
  obligatory?: string[];
  optional?: string[];
  /** These two are said of the verb, as in `VerbEntry`. */
  passive?: number | undefined;
  auxiliary?: string | undefined;
  /** Why the frame is proposed. */
  reason?: string;
  /** The most typical heads, by slot. */
  fillers?: Record<string, string[]>;
  examples?: Citation[];
  /** What a person has decided about the frame in the workbench. */
  verdict?: "accepted" | "rejected";
}

/** All that the lexicon says about one verb. */
export interface VerbEntry {
  verb: string;
  /** Its occurrences in the corpus. */
  frequency: number;
  /** The share of its clauses that are passive. Older counts do not tell. */
  passive?: number | undefined;
  /** The auxiliary of its perfect, in a language where verbs differ in that. Two are written `haben/sein`. */
  auxiliary?: string | undefined;
  rows: readonly LexiconEntry[];
}

/** A valency lexicon. The entries of one verb follow one another. */
export interface Lexicon {
  readonly kind: "lexicon";
  readonly settings: Settings;
  readonly entries: readonly LexiconEntry[];
}

/** The frame of one occurrence of a verb. */
export interface Annotation {
  /** The sentence's id. */
  sentence: string;
  verb: string;
  /** `NO_VERB` where the word is not this verb at all. */
  frame: string;
}

export const NO_VERB = "none";

export function* lexiconLines({ settings, entries }: Lexicon): Generator<string> {
  yield headerLine("lexicon", settings);
  for (const entry of entries) yield recordLine(entry);
  yield recordLine({ end: "lexicon" });
}

/** Each verb's plain frames. Those of fixed expressions are left out. */
export function framesByVerb(
  entries: Iterable<Pick<LexiconEntry, "verb" | "frame" | "expression">>,
): Map<string, Set<string>> {
  const frames = new Map<string, Set<string>>();
  for (const { verb, frame, expression } of entries)
    if (!expression) frames.set(verb, (frames.get(verb) ?? new Set<string>()).add(frame));
  return frames;
}
