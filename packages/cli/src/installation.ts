// The one place where the four packages meet. A study, which lives in `core`, gets the others from here.
import { readFileSync } from "node:fs";
import { clusterPlugins, describeClasses } from "@verbclass/cluster";
import { corePlugins, type Installation, Registry } from "@verbclass/core";
import { evalPlugins, readGold, readVerbs } from "@verbclass/eval";
import { featurePlugins, isLexicon, readLexicon } from "@verbclass/features";
import { prepareJob } from "./prepare-job.ts";
import { presets } from "./presets.ts";
import { countSensesJob } from "./sense-counts.ts";
import { writeClausesJob } from "./terminal/clause-lines.ts";
import { writeConcordanceJob } from "./terminal/concordance-lines.ts";

/** The package's own `package.json`. All bundles lie in `dist`, one folder below it. */
export const manifest: { version: string; description: string } = JSON.parse(
  readFileSync(new URL("../package.json", import.meta.url), "utf8"),
);

const plugins = [
  ...corePlugins,
  ...featurePlugins,
  ...clusterPlugins,
  ...evalPlugins,
  ...presets,
  writeClausesJob,
  writeConcordanceJob,
  countSensesJob,
  prepareJob((): Installation => installation),
];
const [library, worker] = ["index.js", "worker.js"].map((name) => new URL(name, import.meta.url));

/** The entry of the thread that shows progress. */
export const TICKER = new URL("ticker.js", import.meta.url);

export const installation: Installation = {
  createRegistry: () => new Registry(plugins, library, worker),
  describeClasses,
  isLexicon,
  readGold,
  readLexicon,
  readVerbs,
};
