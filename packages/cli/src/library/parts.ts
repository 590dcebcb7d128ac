// Single steps that the tests, scripts and benchmarks reach directly. They are no part of the interface.
export { describeClasses, nearestRows, newick, truncatedSvd } from "@verbclass/cluster";
export {
  classify,
  countsLines,
  dataPath,
  extendVectors,
  FORMAT_VERSION,
  fitVectors,
  frameOf,
  frameParts,
  LIMITS,
  listInputs,
  mergeCounts,
  readClasses,
  readSheet,
  runningText,
  SparseBuilder,
  sumTables,
  TableBuilder,
  topDown,
  tsvLine,
  withoutPrepositions,
} from "@verbclass/core";
export { chiSquaredTest, frameKappa, frameScores } from "@verbclass/eval";
export { GERMAN_FRAMES, patternSet, typedFrame } from "@verbclass/features";
