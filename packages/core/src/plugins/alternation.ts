/** One of the two ways in which an alternating verb expresses a participant. */
export interface Variant {
  /** The frames of such clauses as they are counted, without prepositions. Examples are taken from the first, if possible. */
  readonly frames: readonly string[];
  /** Where the participant stands: a slot's function, such as `object`, or a preposition, such as `to` or `an:Acc`. */
  readonly slot: string;
}

/** The measurements of a verb from which its score is made. docs/alternations.md defines them. */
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
