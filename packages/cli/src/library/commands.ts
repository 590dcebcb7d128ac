// Each command as a function, with what it takes and gives.
export type { AssignedClasses, AssignedVerb, Validation } from "@verbclass/cluster";
export {
  type Choice,
  type Citation,
  type ClassDescription,
  type Classes,
  type Classification,
  type Clause,
  type CorpusOptions,
  Counts,
  classificationOf,
  clauseSettler,
  type Decision,
  type Example,
  type Lexicon,
  type LexiconEntry,
  learnDecisions,
  type Member,
  type Merge,
  type Multiword,
  markOf,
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
  settleCounts,
  Table,
  type Totals,
  type Vectors,
  VerbclassError,
  type View,
  verbsByClass,
} from "@verbclass/core";
export { type Axis, type Grid, type GridSetting, readGold } from "@verbclass/eval";
export {
  type AnnotatedOccurrence,
  type ConcordanceLine,
  type Condition,
  type MultiwordCandidate,
  type PreferenceOptions,
  type PrefixRule,
  type SlotPreferences,
  type Strategy,
  selectionalPreferences,
  type VerbComparison,
} from "@verbclass/features";
export { type AcquireOptions, acquire, acquireOccurrences, prefixRules, type RuleOptions } from "../api/acquire.ts";
export { type AgreementOptions, frameAgreement } from "../api/agreement.ts";
export { type AssignOptions, assign } from "../api/assign.ts";
export { type ClusterOptions, cluster } from "../api/cluster.ts";
export { type ConcordanceOptions, concordance } from "../api/concordance.ts";
export { type CommonOptions, createContext } from "../api/context.ts";
export { type CountOptions, count, extract, merge } from "../api/count.ts";
export { type EvaluateOptions, evaluate } from "../api/evaluate.ts";
export { type ExperimentOptions, experiment } from "../api/experiment.ts";
export { type FeatureOptions, features } from "../api/features.ts";
export { compare, type LexiconOptions, lexicon } from "../api/lexicon.ts";
export { type Corpus, type Given, load, type Material } from "../api/load.ts";
export { type FindMultiwordOptions, multiwords } from "../api/multiwords.ts";
export { type LemmaRepair, type ListRepairsOptions, repairs } from "../api/repairs.ts";
export { type Report, type ReportOptions, report } from "../api/report.ts";
export { type RunOptions, run } from "../api/run.ts";
export { recordsOf, save } from "../api/save.ts";
export { type SimilarOptions, type SimilarVerb, similar } from "../api/similar.ts";
