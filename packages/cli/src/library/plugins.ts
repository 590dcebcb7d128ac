// What the author of a plugin needs: the contracts, and the pieces from which each kind is built.
// biome-ignore-all assist/source/organizeImports: the names are grouped by the kind of plugin

// Any kind
export {
  type Context,
  createPlugin,
  type OptionSpec,
  type OptionSpecs,
  type Plugin,
  type Preset,
  definePreset,
  type Random,
  type Registry,
  ranked,
  seededRandom,
  shuffled,
} from "@verbclass/core";

// Readers
export {
  type Block,
  cutBlocks,
  defineReader,
  type Format,
  lastBlankLine,
  lastLineEnd,
  type Reader,
  type Sentence,
  type SentenceSink,
  Transcript,
  transcriptParser,
  universalTag,
  type Word,
} from "@verbclass/core";

// Label schemes, languages and observers
export {
  type Alternation,
  type Dependent,
  defineLanguage,
  defineObserver,
  defineScheme,
  defineTransform,
  type Transform,
  type TransformTools,
  type Grammar,
  type LabelScheme,
  type Language,
  type Morphology,
  type Observe,
  type Observer,
  type Predicate,
  type PredicateFinder,
  type Role,
  Tag,
  type Token,
} from "@verbclass/core";

export {
  causative,
  dative,
  type ChunkRules,
  chunker,
  contentHeadFinder,
  type FunctionHeadLabels,
  fillerOf,
  functionHeadFinder,
  type LabelUse,
  type LanguageRules,
  lemmaOf,
  universalGrammar,
  type WordTest,
} from "@verbclass/features";

// Counters, repairs and stages
export {
  type Counter,
  countView,
  type DenseMatrix,
  defineCounter,
  defineRepair,
  noted,
  defineStage,
  denseMatrix,
  forEachInRow,
  isSparse,
  type Matrix,
  type Repair,
  rowOf,
  type SparseMatrix,
  type Stage,
  type StageInput,
  type Tally,
  toDense,
  withView,
} from "@verbclass/core";
export { loadWordnet, type Wordnet } from "@verbclass/features";

export { type HeadContext, parseHeadContext } from "@verbclass/features";

// Sense inducers
export {
  type Cues,
  type Division,
  defineInducer,
  type Inducer,
  type LabelledCues,
  type SenseMethod,
  type SenseTask,
} from "@verbclass/core";

// Distances and clusterers
export {
  agglomerate,
  type ClassFitter,
  classChances,
  classFitter,
  cutTree,
  describeClasses,
  LEAST_CONFIDENCE,
  nearestRows,
  newick,
  truncatedSvd,
  inSpace,
  type Linkage,
  PairMatrix,
  pointsOf,
  Space,
} from "@verbclass/cluster";
export {
  type Clusterer,
  type Clustering,
  type ClusterTask,
  classify,
  type Costs,
  type Distance,
  defineClusterer,
  defineDistance,
  type Metric,
} from "@verbclass/core";

// Evaluators and experiments
export {
  defineEvaluator,
  defineExperiment,
  type EvaluationTask,
  type Evaluator,
  type Experiment,
  type ExperimentTask,
} from "@verbclass/core";
export {
  type Alignment,
  agreement,
  alignVerbs,
  chiSquaredTest,
  defineGrid,
  frameKappa,
  frameScores,
} from "@verbclass/eval";
