import { countJob } from "./pipeline/count.ts";
import { collectClausesJob, writeClausesJob } from "./pipeline/extract.ts";
import type { Plugin } from "./plugins/registry.ts";
import { readers } from "./readers/index.ts";

export const corePlugins: Plugin[] = [...readers, countJob, writeClausesJob, collectClausesJob];
