import type { Cell } from "../io/tsv.ts";
import type { Classification } from "../records/classes.ts";
import type { Counts } from "../records/counts/counts.ts";
import type { Annotation } from "../records/lexicon.ts";
import type { Settings } from "../records/settings.ts";
import { definer, type PluginOf } from "./plugin.ts";

export interface ResultColumn {
  readonly name: string;
  /** For numbers; none by default. */
  readonly decimals?: number | undefined;
}

export interface ResultTable {
  readonly title: string;
  readonly columns: readonly ResultColumn[];
  readonly rows: readonly (readonly Cell[])[];
  /** Shown below the table. */
  readonly notes?: readonly string[] | undefined;
  /** The columns to draw, if the table is also a figure. `series` gives one line for each of its values. */
  readonly figure?: { x: string; y: string; series?: string | undefined } | undefined;
}

/** A way to choose among the frames that an occurrence allows. Each field means what the flag of `acquire` means. */
export interface AcquisitionMethod {
  strategy?: "model" | "longest" | "global" | "local" | undefined;
  /** Rounds of expectation maximisation for the frame frequencies. */
  em?: number | undefined;
  /** False does without prefix rules. */
  prefixRules?: boolean | undefined;
  /** The conditions that prefix rules must meet; by default all three. */
  conditions?: readonly (1 | 2 | 3)[] | undefined;
}

/** An occurrence in the parser's output of a verb that the lexicon lacks. */
export interface UnknownVerb {
  readonly sentence: string;
  /** The lemma in standard spelling. */
  readonly verb: string;
  /** The number of the verb's clauses in the corpus. */
  readonly frequency: number;
  /** False if acquisition takes the word for a tagging error. */
  readonly passesFilter: boolean;
  /** The frames that the parse allows. The first is the parse as it stands. */
  readonly frames: readonly string[];
  /** The frame that a method chooses, if any. Pass the same object for all occurrences, so that it is trained once. */
  frameBy(method: AcquisitionMethod): string | undefined;
}

/** What acquisition has learned from one corpus and one lexicon. */
export interface Acquirer {
  /** The known verbs with their frames. */
  readonly lexicon: ReadonlyMap<string, ReadonlySet<string>>;
  /** Whether a lemma is one to acquire frames for. */
  isGap(verb: string): boolean;
  /** A lemma in standard spelling. */
  standardise(verb: string): string;
  /** The occurrences of unknown verbs in the sentences with these ids. */
  unknownVerbs(sentences: ReadonlySet<string>): Promise<UnknownVerb[]>;
  /** The entries that `acquire` proposes by default. */
  proposals(): { verb: string; frame: string }[];
  /** The weight of each cue in the learned model. */
  weights(): Record<string, number>;
  /** The verb of the lexicon from which a prefix verb is derived, if there is one. */
  stemOf(verb: string): string | undefined;
  /** Learns prefix rules from the verbs that `teaches` accepts. The result gives a verb's derived frames with weights. */
  learnPrefixRules(
    conditions: AcquisitionMethod["conditions"],
    teaches: (verb: string) => boolean,
  ): (verb: string) => ReadonlyMap<string, number>;
}

/** Frame acquisition as experiments see it. The command fills this in, because `eval` cannot import `features`. */
export interface FrameAcquisition {
  /** Reads a table of sentence, verb and frame; by default the built-in, model-labelled sample. */
  readAnnotations(path?: string): Promise<Annotation[]>;
  /** The frame of every verb in a file of gold trees. */
  framesOfTrees(path: string): Promise<Annotation[]>;
  withoutPrepositions(frame: string): string;
  /** Learns from a lexicon and the experiment's inputs, or from `counts` in place of the inputs. */
  learn(paths: { lexicon: string; counts?: string | undefined }): Promise<Acquirer>;
}

export interface ExperimentTask {
  /** The paths that the user gave, for an experiment that reads them itself. */
  readonly inputs: readonly string[];
  /** What the flags of these names say. */
  readonly settings: Pick<Settings, "repair" | "corrections" | "minFrequency"> & { lang?: string | undefined };
  /** The inputs as counts, with their lemmas repaired. They are read once for all experiments. */
  counts(): Promise<Counts>;
  /** What `--gold` named; by default the gold standard of Schulte im Walde (2006). */
  gold(): Promise<Classification>;
  readonly acquisition: FrameAcquisition;
}

/** Measures something and returns it as tables. */
export interface Experiment extends PluginOf<"experiment", (task: ExperimentTask) => Promise<ResultTable[]>> {}

export const defineExperiment = definer<Experiment>("experiment");
