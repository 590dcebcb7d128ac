/** One of the two ways in which an alternating verb expresses a participant. */
export interface Variant {
  /** The frames of such clauses as they are counted, without prepositions. Examples are taken from the first, if possible. */
  readonly frames: readonly string[];
  /** Where the participant stands: a slot's function, such as `object`, or a preposition, such as `to` or `an:Acc`. */
  readonly slot: string;
}

/**
 * The measurements of a verb from which its score is made. Shares are logarithmic, and smoothed towards the average verb.
 * A word's agentivity stands in for animacy: it is how often the corpus has it as a transitive subject, not an object.
 *
 * - `both` is the rarer variant's count, set against the parser's errors. `recipients` is the same with agentive fillers.
 * - `overlap` is how alike the participant's nouns are in the two variants.
 * - `first` is the share of the first variant, and `agents` that of transitive clauses which state their subject.
 * - `things`, `persons` and `pronouns` are the shares of the second variant with such a participant.
 * - `weaker` is the rarer of `agents` and `things` as a share, and `changes` the same as a count against errors.
 * - `alone` is the share of the second variant without an object, as in `wrote to her`.
 * - `subjects` and `objects` are the mean agentivity of these slots.
 * - `neighbours` is the mean score of the verbs with the same fillers.
 */
export type AlternationCue =
  | "both"
  | "overlap"
  | "first"
  | "things"
  | "weaker"
  | "changes"
  | "persons"
  | "recipients"
  | "pronouns"
  | "alone"
  | "agents"
  | "subjects"
  | "objects"
  | "neighbours";

/** A pair of frames in which the same participant stands in different slots, as in `broke it` and `it broke`. */
export interface Alternation {
  readonly name: string;
  readonly variants: readonly [Variant, Variant];
  /** A logistic model over the cues. Without one, a verb scores by having both variants with the same fillers. */
  readonly weights?: Readonly<Partial<Record<AlternationCue | "bias", number>>>;
}
