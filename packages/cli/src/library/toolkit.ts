// The smaller pieces from which the built-in plugins are made. Those use nothing that a user's plugin could not, and
// test/dependencies.test.js holds them to that.
// biome-ignore-all assist/source/organizeImports: the names are grouped by their use

// Errors and limits
export { LIMITS, MissingWordnetError, type UnknownVerb, causeOf, malformed, nameSome, quote } from "@verbclass/core";

// Reading files and the tables that people type
export {
  Input,
  dataPath,
  isCalled,
  isEnvelope,
  kindOf,
  listInputs,
  readClasses,
  readElements,
  readRecords,
  readSheet,
  recordKind,
  singleInput,
  textOf,
  childrenOf,
  type XmlElement,
  type Tree,
  type TreeNode,
  treeReaders,
  tsvLine,
} from "@verbclass/core";

// Words, their spellings and their languages
export {
  ANY_LANGUAGE,
  americanSpelling,
  canonical,
  canonicalLanguage,
  caseNamed,
  caseless,
  classKey,
  compareText,
  governedMark,
  languageName,
  lowerCase,
  nameOf,
  overlaps,
  perForm,
  perLemma,
  perSymbol,
  Phrase,
  runningText,
  spellingAmong,
  typedVerb,
  verbsIn,
} from "@verbclass/core";

// Clauses, and what their sentences leave in doubt
export {
  type Answers,
  type Change,
  type Doubts,
  caseDoubtOf,
  isInDoubt,
  parseNote,
  sentenceName,
} from "@verbclass/core";

// Counts, vectors and classes
export {
  type ClassifyOptions,
  FREQUENCY_TABLE,
  TableBuilder,
  type Guests,
  entriesOf,
  hostRows,
  extendVectors,
  fitVectors,
  firstPlace,
  leading,
  mergeCounts,
  restrictVectors,
  rounded,
  selectRows,
  sumOf,
  transpose,
  verbsByMainClass,
  withRoom,
} from "@verbclass/core";

// Rows and words in little memory
export {
  PACKED_UNITS,
  type PackedRows,
  type PackedWords,
  packedWord,
  packRows,
  packWords,
  unpackRows,
} from "@verbclass/core";

// Lexicons and their acquisition
export {
  type Acquirer,
  type VerbEntry,
  type AcquisitionMethod,
  type Annotation,
  type FrameAcquisition,
  NO_VERB,
  type Taxonomy,
  framesByVerb,
} from "@verbclass/core";

// Examples
export { type Appraisal, flawsOf, type KeptExample, type Mark, type MarkedSlot, spacedTokens } from "@verbclass/core";

// The lexicon's judge, for fitting its weights
export { entryOf, figureOf, type Judge, judgeOf, type Weights } from "@verbclass/features";

// Threads and WebAssembly kernels
export { defineClauseJob, defineJob, loadKernel, reserve, runJob } from "@verbclass/core";

// The notation of frames
export { frameOf, frameParts, typedFrame, withoutPrepositions } from "@verbclass/features";

// Asking a study about single verbs and their uses
export {
  type AlternationCue,
  clauseRepairer,
  defaultMinFrequency,
  drain,
  knownVerb,
  type Learning,
  learningAbout,
  learningOf,
  lemmasBehind,
  noteUnmatched,
  scramble,
  useKey,
  type Variant,
} from "@verbclass/core";
