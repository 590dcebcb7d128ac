import { basename, join, resolve, sep } from "node:path";
import {
  CLUSTER_OPTIONS,
  checkOptions,
  isStore,
  type OptionsOf,
  VECTOR_OPTIONS,
  VerbclassError,
} from "@verbclass/core";
import type { Served } from "../explorer/server/listen.ts";
import { defineCommand } from "../terminal/command.ts";
import { EVAL_OPTIONS } from "./eval.ts";

const OPTIONS = {
  classes: { type: "path", summary: "the classes to show, as records or a table (default: those of run)" },
  edits: {
    type: "string",
    value: "folder",
    summary: "where corrections are written (default: NAME.edits beside the store)",
  },
  port: { type: "integer", min: 0, max: 65_535, default: 0, summary: "the port on this machine; 0 is any free one" },
  gold: EVAL_OPTIONS.gold,
  ...VECTOR_OPTIONS,
  ...CLUSTER_OPTIONS,
} as const;

export type ServeOptions = OptionsOf<typeof OPTIONS>;

/** Starts the workbench on a store. It answers on this machine alone, until it is closed. */
export async function serve(store: string, options: ServeOptions = {}): Promise<Served> {
  const beside = join(store, "..", `${basename(resolve(store)).replace(/\.store$/, "")}.edits`);
  const { classes, port, edits = beside } = checkOptions(OPTIONS, options);
  if (!isStore(store)) throw new VerbclassError("found no store", "Make one with verbclass index", { file: store });
  if (`${resolve(edits)}${sep}`.startsWith(`${resolve(store)}${sep}`)) {
    throw new VerbclassError("edits within the store would be lost with it", "Name another folder", { file: edits });
  }
  const { listen } = await import("../explorer/server/listen.ts");
  // The page lays the edits over the classes itself, so that they can be undone.
  return listen({ store, classes, edits, port }, { ...options, edits: undefined });
}

export const serveCommand = defineCommand({
  name: "serve",
  summary: "open a store in the browser, to look verbs up and to correct classes and entries",
  argument: "store",
  group: "ask",
  options: OPTIONS,
  examples: ["verbclass serve de.store", "verbclass serve de.store --classes mine.tsv --edits mine.edits --port 8080"],
  async run([store], options) {
    const served = await serve(store, options);
    options.onNote?.(`corrections are written to ${served.edits}; open this address, and stop with Ctrl+C`);
    return served;
  },
  output: { text: ({ url }) => [`${url}\n`] },
});
