// Single steps that the tests, scripts and benchmarks reach directly. They are no part of the interface.
export {
  countsLines,
  dataPath,
  extendVectors,
  FORMAT_VERSION,
  fitVectors,
  LIMITS,
  listInputs,
  mergeCounts,
  readClasses,
  readSheet,
  runningText,
  SparseBuilder,
  sumTables,
  TableBuilder,
  tsvLine,
} from "@verbclass/core";
export {
  frameOf,
  frameParts,
  GERMAN_FRAMES,
  patternSet,
  topDown,
  typedFrame,
  withoutPrepositions,
} from "@verbclass/features";
