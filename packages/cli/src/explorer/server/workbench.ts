// Opens a store and makes everything ready that the page will ask for.
import {
  COMMON_OPTIONS,
  EXTRACTION_OPTIONS,
  leading,
  REPAIR_OPTIONS,
  type Study,
  type StudyOptions,
  VerbclassError,
} from "@verbclass/core";
import { definedAlternations } from "@verbclass/features";
import { createContext, open } from "../../open.ts";
import { prepareSketches } from "../../sketch/records.ts";
import type { EditsFolder } from "../edits/folder.ts";
import { gather } from "../gather.ts";
import { pageOf } from "../html.ts";
import { type SubjectOptions, subjectOf } from "../subject.ts";
import { type Questions, questionsTo } from "./questions.ts";
import { commandsFor } from "./view-commands.ts";

/** The options that say what the clauses are, and so hold for every question. */
const CLAUSE_OPTIONS = Object.keys({ ...COMMON_OPTIONS, ...EXTRACTION_OPTIONS, ...REPAIR_OPTIONS });
/** So many values of each key are offered as subcorpora. Any other can be typed. */
const VALUES_OFFERED = 200;

/** Files such as `news-1.conllu` and `news-2.conllu` are also offered together, as `file=news*`. */
async function subcorporaOf({ store }: Study): Promise<string[]> {
  return [...(await store!.keys())].flatMap(([key, { values }]) => {
    const names = leading(values, VALUES_OFFERED);
    const stems = key === "file" ? names.flatMap((name) => /^\p{L}+(?=\P{L})/u.exec(name) ?? []) : [];
    const shared = new Set(stems.filter((stem, at) => stems.indexOf(stem) !== at));
    return [...[...shared].map((stem) => `${stem}*`), ...names.sort()].map((value) => `${key}=${value}`);
  });
}

/** Asks each question once, so that its tables are loaded and its code is compiled before the first click. */
async function warmUp(study: Study, questions: Questions): Promise<void> {
  await prepareSketches(study);
  const verbs = leading((await study.repairedCounts([])).frequencies(), Number.MAX_SAFE_INTEGER);
  for (const verb of [verbs[verbs.length >> 6], verbs.at(-1)!]) {
    for (const answer of Object.values(questions)) {
      // A corpus may be too small for a question. The page says so when it is asked.
      await answer({ verb }).catch((error) => error instanceof VerbclassError || Promise.reject(error));
    }
  }
}

/** @param classes The path of the classes to show. Without it they are made as `run` makes them. */
export async function openWorkbench(
  store: string,
  classes: string | undefined,
  folder: EditsFolder,
  options: SubjectOptions,
) {
  const context = await createContext(options);
  const inputs = classes === undefined ? [store] : [classes, store];
  const subject = await subjectOf(inputs, options, context);
  if (classes !== undefined && !subject.stored) {
    throw new VerbclassError("found no classes", "Give a table of verbs and their classes", { file: classes });
  }
  const vectors = await subject.study!.vectors();
  const frequencies = (await subject.study!.repairedCounts([])).frequencies();
  const sources = { inputs: [store], stored: subject.stored, options, named: String };
  const contents = await gather(
    subject,
    { ...vectors, selected: [...vectors.verbs.keys()] },
    frequencies,
    sources,
    context,
  );

  // Stored classes bring along how their verbs were counted.
  const { reflexives, transform } = subject.study!.options;
  const given = Object.entries({ ...options, reflexives, transform }).filter(([name]) => CLAUSE_OPTIONS.includes(name));
  const common: StudyOptions = Object.fromEntries(given);
  // One thread answers a question about one verb sooner than several can be started.
  const study = await open(store, { ...common, jobs: 1 });
  const questions = questionsTo({ study, options: common, store, folder });
  context.note("preparing the answers, which for a large store takes minutes the first time");
  await warmUp(study, questions);

  const edits = folder.path;
  const commands = commandsFor({ store, classes, edits }, subject, vectors, options);
  const workbench = {
    edits,
    commands,
    subcorpora: await subcorporaOf(study),
    alternations: await definedAlternations(study),
  };
  return { page: await pageOf({ ...contents, workbench }, undefined), questions };
}
