import { realpathSync } from "node:fs";
import { type Counts, isStore, mergeCounts, type Source, VerbclassError } from "@verbclass/core";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { countsOutput } from "./count.ts";

/** Adds up counts that were made apart, and those of stores. */
export async function merge(given: Given): Promise<Counts> {
  const sources: unknown[] = [given].flat();
  const stores = sources.filter((source): source is string => typeof source === "string" && isStore(source));
  if (stores.length === 0) return (await open(given, {}, ["counts"])).counts();
  const others = sources.filter((source) => !stores.includes(source as string)) as Source[];
  const parts = others.length > 0 ? [await merge(others)] : [];
  if (new Set(stores.map((store) => realpathSync(store))).size < stores.length) {
    throw new VerbclassError("a store is named twice, and would count double", "Name each only once");
  }
  for (const store of stores) parts.push(await (await open(store)).counts());
  return mergeCounts(parts);
}

export const mergeCommand = defineCommand({
  name: "merge",
  summary: "add up counts that were made apart",
  group: "stages",
  reads: "counts or stores",
  options: {},
  isStage: true,
  absorbsInput: true,
  examples: ["verbclass merge news.counts novels.counts -o all.counts"],
  run: merge,
  output: countsOutput,
});
