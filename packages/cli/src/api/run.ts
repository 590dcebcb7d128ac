import { type Classes, type Counts, createPlugin, type Vectors, VerbclassError } from "@verbclass/core";
import { type ClusterOptions, cluster } from "./cluster.ts";
import { createContext } from "./context.ts";
import { CORPUS_KINDS, type CountOptions, count, refuseLateExtraction } from "./count.ts";
import { type FeatureOptions, features } from "./features.ts";
import { listedVerbs } from "./lists.ts";
import { type Corpus, type Given, load } from "./load.ts";

export interface RunOptions extends CountOptions, FeatureOptions, ClusterOptions {}

/** Counts what the stages need and no more. */
async function countFor(corpus: Corpus, options: RunOptions): Promise<Counts> {
  const context = await createContext(options);
  const use = options.use?.length ? options.use : context.registry.get("preset", options.preset ?? "default").stages;
  // A wrong option or a missing wordnet should not show only after the corpus has been counted.
  for (const stage of use) createPlugin("stage", stage, context);
  return count(corpus, corpus.kind === "clauses" ? options : { ...options, use });
}

/** Runs whichever stages lie between the input and vectors. */
export async function vectorise(given: Given, options: RunOptions = {}): Promise<Vectors> {
  // The list is read first, so that a wrong path does not show only after the corpus has been counted.
  const verbs = await listedVerbs(options);
  const material = await load(given, [...CORPUS_KINDS, "counts", "vectors"]);
  refuseLateExtraction(material, options);
  const counted = "inputs" in material ? await countFor(material as Corpus, options) : material;
  return features(counted, { ...options, verbs });
}

/** Clusters what `vectorise` made of the same options, without applying its options again. */
export function clusterVectors(vectors: Vectors, options: RunOptions): Promise<Classes> {
  const { k, method, distance, start, plugin, jobs, seed, wordnet, preset, onNote } = options;
  return cluster(vectors, { k, method, distance, start, plugin, jobs, seed, wordnet, preset, onNote });
}

const CLUSTERING_FLAGS = {
  k: "-k",
  method: "--method",
  distance: "--distance",
  start: "--start",
  verbs: "--verbs",
  ranks: "--ranks",
};

/** For an input that holds classes already. */
export function refuseClustering(options: RunOptions): void {
  for (const [option, flag] of Object.entries(CLUSTERING_FLAGS)) {
    if (options[option as keyof RunOptions] === undefined) continue;
    throw new VerbclassError(
      `${flag} is for clustering, but the input holds classes already`,
      `Leave out ${flag} or the classes`,
    );
  }
}

/** Runs whichever stages lie between the input and classes, in one process. */
export async function run(given: Given, options: RunOptions = {}): Promise<Classes> {
  const material = await load(given, [...CORPUS_KINDS, "counts", "vectors", "classes"]);
  if (material.kind !== "classes") return clusterVectors(await vectorise(material, options), options);
  refuseClustering(options);
  return material;
}
