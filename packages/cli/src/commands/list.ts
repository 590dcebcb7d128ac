import type { Command } from "../terminal/command.ts";
import { acquireCommand } from "./acquire.ts";
import { agreementCommand } from "./agreement.ts";
import { alternationsCommand } from "./alternations.ts";
import { assignCommand } from "./assign.ts";
import { clusterCommand } from "./cluster.ts";
import { collostructionsCommand } from "./collostructions.ts";
import { compareCommand } from "./compare.ts";
import { completionCommand } from "./completion.ts";
import { concordanceCommand } from "./concordance.ts";
import { countCommand } from "./count.ts";
import { evalCommand } from "./eval.ts";
import { experimentCommand } from "./experiment.ts";
import { extractCommand } from "./extract.ts";
import { featuresCommand } from "./features.ts";
import { indexCommand } from "./index.ts";
import { infoCommand } from "./info.ts";
import { lexiconCommand } from "./lexicon.ts";
import { mergeCommand } from "./merge.ts";
import { multiwordsCommand } from "./multiwords.ts";
import { pluginsCommand } from "./plugins.ts";
import { prefixRulesCommand } from "./prefix-rules.ts";
import { repairsCommand } from "./repairs.ts";
import { reportCommand } from "./report.ts";
import { runCommand } from "./run.ts";
import { sensesCommand } from "./senses.ts";
import { serveCommand } from "./serve.ts";
import { sheetCommand } from "./sheet.ts";
import { similarCommand } from "./similar.ts";
import { sketchCommand } from "./sketch.ts";

/** All commands, in the order in which help lists them within their groups. */
export const commands: readonly Command[] = [
  indexCommand,
  infoCommand,
  sketchCommand,
  similarCommand,
  concordanceCommand,
  sensesCommand,
  serveCommand,
  compareCommand,
  lexiconCommand,
  alternationsCommand,
  collostructionsCommand,
  multiwordsCommand,
  acquireCommand,
  prefixRulesCommand,
  agreementCommand,
  runCommand,
  reportCommand,
  assignCommand,
  evalCommand,
  sheetCommand,
  experimentCommand,
  extractCommand,
  countCommand,
  mergeCommand,
  featuresCommand,
  clusterCommand,
  repairsCommand,
  pluginsCommand,
  completionCommand(() => commands),
];
