import type { Sentence } from "../corpus/sentence/sentence.ts";
import type { Clause } from "../records/clause.ts";
import type { countView } from "../records/counts/count-view.ts";
import type { Counts } from "../records/counts/counts.ts";
import type { Example } from "../records/counts/examples.ts";
import type { Phrase } from "../records/counts/phrase.ts";
import type { Change } from "../records/doubts.ts";
import type { Guests } from "../records/guests.ts";
import type { Vectors, View } from "../records/vectors.ts";
import { definer, type PluginOf } from "./plugin.ts";

/** Counts for the verb of the current clause. */
export interface Tally {
  /** A context is a text, or the `Phrase` that stands for it, which is quicker. */
  add(feature: string, context?: string | Phrase): void;
  /**
   * Offers the clause's sentence as an example for this context. Those with the fewest flaws are kept.
   * @param flaws What is known against it without a look at its text. By default, that it is very short or long.
   * @param appraise Looks at the text. It is asked only if the sentence may still be kept.
   */
  exemplify(context: string | Phrase, flaws?: number, appraise?: (clause: Clause) => Appraisal): void;
}

export interface Appraisal extends Pick<Example, "slots"> {
  /** Further flaws. */
  flaws: number;
}

/** Fills the table of its name from clauses. */
export interface Counter extends PluginOf<"counter", (clause: Clause, tally: Tally) => void> {
  /** The observers whose observations it reads. */
  readonly observers?: readonly string[];
  /** The languages whose stores keep what it needs even when `index` is not asked for its table. */
  readonly storedFor?: readonly string[];
  /** Finds further occurrences in a sentence, such as attributive participles, which this counter alone is given. */
  readonly occurrences?: (sentence: Sentence) => Clause[];
  /**
   * For a counter that keeps doubtful clauses apart with `noted`: where a row belongs after this change, or nothing to
   * drop it. A `feature` replaces all of the row's features.
   */
  readonly settle?: (context: string, change: Change) => { context: string; feature?: string | undefined } | undefined;
}

/** Learns from merged counts which lemmas are really another one, or (`null`) no verb. */
export interface Repair extends PluginOf<"repair", (counts: Counts) => Map<string, string | null>> {
  readonly tables: readonly string[];
}

export interface StageInput {
  /** With their lemmas repaired. */
  readonly counts: Counts;
  /** The rows of every view. */
  readonly verbs: readonly string[];
  readonly frequencies: readonly number[];
  /** Rare verbs that were asked for. See `takesGuests`. */
  readonly guests?: Guests;
  /** What earlier stages made. */
  readonly views: readonly View[];
  /** With `--reference`: the vectors that the same stages give on that corpus. */
  readonly reference?: Vectors | undefined;
  /** Handed in so that a plugin can be a loose file that imports nothing. */
  readonly countView: typeof countView;
}

/** Returns all views: those it was given, changed or not, and those it adds. */
export interface Stage extends PluginOf<"stage", (input: StageInput) => readonly View[] | Promise<readonly View[]>> {
  /** The counters and observers whose tables it reads. */
  readonly tables: readonly string[];
  /**
   * Promises that it learns from the hosts alone: the features, and each verb's row, are the same whichever guests there
   * are. Where all stages do, a store describes all rare verbs at once. A stage may as well ignore `guests`.
   */
  readonly takesGuests?: boolean;
}

export const defineCounter = definer<Counter>("counter");
export const defineRepair = definer<Repair>("repair");
export const defineStage = definer<Stage>("stage");
