// The contract of a sense inducer. What its functions return travels to threads and into a store's cache, so it must be
// plain data: objects, arrays, maps and typed arrays.
import type { Clause } from "../records/clause.ts";
import type { Counts } from "../records/counts/counts.ts";
import { definer, type PluginOf } from "./plugin.ts";

/** What an inducer sees of one use of a verb: texts such as `object Prüfung`, or numbers that stand for them. */
export type Cues = readonly (string | number)[];

export interface SenseTask<Knowledge> {
  readonly verb: string;
  /** All uses of the verb, or a random sample of them. */
  readonly uses: readonly Cues[];
  readonly knowledge: Knowledge;
}

/** A use whose sense a person has given. The senses are numbered from 0. */
export interface LabelledCues {
  readonly cues: Cues;
  readonly sense: number;
}

/** The senses that were found for one verb. */
export interface Division<Model> {
  /** Whatever `assigner` needs to tell the senses apart. */
  model: Model;
  /** By the number of a sense: the verbs that are most like it, from which it gets its label. */
  nearest?: readonly (readonly string[])[];
}

export interface SenseMethod<Model = unknown, Knowledge = unknown> {
  /** The clause is repaired and settled. */
  cues(clause: Clause): Cues;
  /** Learns what all verbs share, once for a corpus, from its repaired counts of the inducer's `tables`. */
  learn?(counts: Counts): Knowledge;
  /** Finds the senses of one verb, and how many there are. */
  induce(task: SenseTask<Knowledge>): Division<Model>;
  /** Takes the place of `induce` for a verb with labelled uses, and keeps the numbers of their senses. */
  spread?(task: SenseTask<Knowledge>, labelled: readonly LabelledCues[]): Division<Model>;
  /** Makes the function that gives any use of the verb the number of its sense. */
  assigner(model: Model, knowledge: Knowledge): (cues: Cues) => number;
}

export interface Inducer extends PluginOf<"inducer", SenseMethod> {
  /** The observers whose observations `cues` reads. */
  readonly observers?: readonly string[];
  /** The tables that `learn` reads. */
  readonly tables?: readonly string[];
}

export const defineInducer = definer<Inducer>("inducer");
