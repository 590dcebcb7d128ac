import type { Counts } from "@verbclass/core";
import { type Given, open } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { countsOutput } from "./count.ts";

/** Adds up counts that were made apart. */
export async function merge(given: Given): Promise<Counts> {
  return (await open(given, {}, ["counts"])).counts();
}

export const mergeCommand = defineCommand({
  name: "merge",
  summary: "add up counts that were made apart",
  group: "stages",
  reads: "counts",
  options: {},
  isStage: true,
  absorbsInput: true,
  examples: ["verbclass merge news.counts novels.counts -o all.counts"],
  run: merge,
  output: countsOutput,
});
