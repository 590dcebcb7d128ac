import type { Classes } from "@verbclass/core";
import { JUDGE_TABLES } from "@verbclass/features";
import { createContext } from "../open.ts";
import { EVIDENCE_TABLES, evidenceFrom } from "./evidence.ts";
import { gather } from "./gather.ts";
import { pageOf } from "./html.ts";
import { fileName } from "./origin.ts";
import { type ReportInput, type SubjectOptions, subjectOf } from "./subject.ts";

export type { ReportInput };

export interface Report {
  readonly classes: Classes;
  /** One page that needs no other file. */
  readonly html: string;
}

export async function makeReport(given: readonly ReportInput[], options: SubjectOptions): Promise<Report> {
  const context = await createContext(options);
  const table = [...EVIDENCE_TABLES, ...JUDGE_TABLES, ...[options.table ?? []].flat()];
  const subject = await subjectOf(given, { ...options, table }, context);
  const { classes, study, stored } = subject;
  const vectors = await study?.vectors();
  const inputs = given.filter((input): input is string => typeof input === "string" && input !== stored?.path);
  const contents = await gather(subject, vectors, new Map(), { inputs, stored, options, named: fileName }, context);
  const evidence = vectors && (await evidenceFrom(vectors.counts && study, context, true));
  return { classes, html: await pageOf(contents, evidence && ((place) => evidence(contents.verbs[place].verb))) };
}
