import { availableParallelism } from "node:os";
import type { Context, Plugin } from "@verbclass/core";
import { createRegistry } from "../registry.ts";
import { checkOptions } from "./check-options.ts";

/** Options of every function. Each means what the flag of the same name means. */
export interface CommonOptions {
  /** Files or packages to load, or plugin objects. An object keeps all work on one thread. */
  plugin?: readonly (string | Plugin)[] | undefined;
  jobs?: number | undefined;
  seed?: number | undefined;
  wordnet?: readonly string[] | undefined;
  preset?: string | undefined;
  /** Receives what the command would print on standard error. */
  onNote?: ((message: string) => void) | undefined;
}

export async function createContext(options: CommonOptions = {}): Promise<Context> {
  checkOptions(options);
  const registry = createRegistry();
  for (const plugin of options.plugin ?? []) {
    if (typeof plugin === "string") await registry.load(plugin);
    else registry.add(plugin);
  }
  const { jobs = availableParallelism(), seed = 1, wordnet = [], onNote: note = () => {} } = options;
  return { registry, jobs, seed, wordnet, note };
}
