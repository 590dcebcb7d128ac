// Each command as a function, with what it takes and gives.
export type { AssignedClasses, AssignedVerb, Validation } from "@verbclass/cluster";
export {
  type Batch,
  type Choice,
  type Citation,
  type ClassDescription,
  type Classes,
  type Classification,
  type Clause,
  type ClausePlace,
  type Corpus,
  Counts,
  classificationOf,
  clauseSettler,
  type Decision,
  type Example,
  type LabelledUse,
  type Lexicon,
  type LexiconEntry,
  learnDecisions,
  type Material,
  type Member,
  type Merge,
  MissingVerb,
  type Multiword,
  markOf,
  type Occurrence,
  type Place,
  type Provenance,
  type ResultColumn,
  type ResultTable,
  readMultiwords,
  repairCounts,
  type Scores,
  type Settings,
  type Slot,
  type SlotFunction,
  type Source,
  Study,
  type StudyOptions,
  settleCounts,
  Table,
  type Totals,
  type Vectors,
  VerbclassError,
  type View,
  verbsByClass,
} from "@verbclass/core";
export { type Axis, type Grid, type GridSetting, readGold, type SenseScores } from "@verbclass/eval";
export {
  type AlternationRow,
  type AnnotatedOccurrence,
  type Collexeme,
  type ConcordanceLine,
  type Condition,
  type FrameComparison,
  type MultiwordCandidate,
  type PreferenceOptions,
  type PrefixRule,
  type Sense,
  type SenseExample,
  type SlotPreferences,
  type Strategy,
  selectionalPreferences,
  type VerbComparison,
} from "@verbclass/features";
export { type AcquireOptions, acquire, acquireOccurrences } from "../commands/acquire.ts";
export { type AgreementOptions, frameAgreement } from "../commands/agreement.ts";
export { type AlternationOptions, alternations } from "../commands/alternations.ts";
export { type AssignOptions, assign } from "../commands/assign.ts";
export { type ClusterOptions, cluster } from "../commands/cluster.ts";
export { type CollostructionOptions, collostructions } from "../commands/collostructions.ts";
export { type CompareOptions, compare, compareFrames } from "../commands/compare.ts";
export { type ConcordanceOptions, concordance } from "../commands/concordance.ts";
export { type CountOptions, count } from "../commands/count.ts";
export { type EvaluateOptions, evaluate, evaluateSenses } from "../commands/eval.ts";
export { type ExperimentOptions, experiment } from "../commands/experiment.ts";
export { type ExtractOptions, extract } from "../commands/extract.ts";
export { type FeatureOptions, features } from "../commands/features.ts";
export { type IndexOptions, index } from "../commands/index.ts";
export { type Info, info, type StoreInfo, type StoreKey } from "../commands/info.ts";
export { type LexiconOptions, lexicon } from "../commands/lexicon.ts";
export { merge } from "../commands/merge.ts";
export { type FindMultiwordOptions, multiwords } from "../commands/multiwords.ts";
export { prefixRules, type RuleOptions } from "../commands/prefix-rules.ts";
export { type LemmaRepair, type ListRepairsOptions, repairs } from "../commands/repairs.ts";
export { type ReportOptions, report } from "../commands/report.ts";
export { type RunOptions, run } from "../commands/run.ts";
export { type SensesOptions, senseOccurrences, senses } from "../commands/senses.ts";
export { type ServeOptions, serve } from "../commands/serve.ts";
export { type SimilarOptions, similar } from "../commands/similar.ts";
export { contrast, type SketchOptions, sketch } from "../commands/sketch.ts";
export type { Report } from "../explorer/report.ts";
export type { Served } from "../explorer/server/listen.ts";
export type { SimilarVerb } from "../neighbourhood.ts";
export { createContext, type Given, load, open, recordsOf, save } from "../open.ts";
export type { Contrast, Sketch } from "../sketch/records.ts";
export { clusterStream, countStream, extractStream, featuresStream } from "../streams.ts";
