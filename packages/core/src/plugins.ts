import { readers } from "./corpus/readers/index.ts";
import { countJob } from "./pipeline/count.ts";
import { collectClausesJob } from "./pipeline/extract.ts";
import { foldsJob } from "./pipeline/folds.ts";
import { indexJob, rewriteJob } from "./pipeline/index-jobs.ts";
import { parseTablesJob } from "./pipeline/parse-tables.ts";
import type { Plugin } from "./plugins/registry.ts";

export const corePlugins: Plugin[] = [
  ...readers,
  countJob,
  parseTablesJob,
  foldsJob,
  collectClausesJob,
  indexJob,
  rewriteJob,
];
