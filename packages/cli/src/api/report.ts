import type { Classes, Source } from "@verbclass/core";
import type { Material } from "./load.ts";
import type { RunOptions } from "./run.ts";

export interface ReportOptions extends RunOptions {
  /** A table of verbs and their classes, or the name of a built-in gold standard. */
  gold?: string | undefined;
  /** A filled judgement sheet; by default the table of classes, if it has a column of judgements. */
  judgements?: string | undefined;
}

export interface Report {
  readonly classes: Classes;
  /** One page that needs no other file. */
  readonly html: string;
}

/**
 * Makes a page for exploring and correcting classes.
 * @param given Whatever `run` takes; or classes, alone or in a list with the corpus, counts or vectors behind them.
 */
export async function report(
  given: Source | Material | readonly (Source | Material)[],
  options: ReportOptions = {},
): Promise<Report> {
  const { makeReport } = await import("../report/report.ts");
  return makeReport([given].flat(), options);
}
