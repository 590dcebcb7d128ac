import {
  type Classes,
  caseless,
  classificationOf,
  classKey,
  defineEvaluator,
  isCalled,
  type Place,
  quote,
  readSheet,
  singleInput,
  VerbclassError,
  verbsByClass,
} from "@verbclass/core";
import { percent } from "../measures/ratios.ts";

/** The scale of Sass 2007, table 2, with what a person may type for each step. */
const SCALE = [
  { name: "coherent", typed: /^(c|coherent)$/ },
  { name: "moreOrLess", typed: /^(m|more or less( coherent)?)$/ },
  { name: "notCoherent", typed: /^(n|not( coherent)?|incoherent)$/ },
] as const;
/** A header may follow a title and comments, but not far down. */
const HEADER_LINES = 20;
const CHOICES = "coherent, more or less, or not";

const listed = (verbs: string) => verbs.split(/\s*[,;]\s*/).filter(Boolean);

/** Whether the start of a table has a header with a column of judgements. */
export function hasJudgementColumn(head: string): boolean {
  const isHeader = (cells: string[]) =>
    ["class", "judgement"].every((name) => cells.some((cell) => isCalled(cell, name)));
  return head.split(/[\r\n]+/, HEADER_LINES).some((line) => isHeader(line.replaceAll("\0", "").split(/[\t;,]/)));
}

/** Whether a file is a table in which a person has judged a class. If its rows cannot be read, it may be one. */
export async function holdsJudgements(file: string): Promise<boolean> {
  const input = await singleInput(file);
  if (!hasJudgementColumn(await input.head().catch(() => ""))) return false;
  const rows = await readSheet(input, ["class", "judgement"]).catch(() => undefined);
  return rows?.some(({ cells }) => cells[1]) ?? true;
}

/** The step on the scale that a person typed into a cell. An empty cell has none. */
export function typedJudgement(typed: string, place: Place = {}) {
  const words = typed
    .toLowerCase()
    .replace(/[\s_.-]+/g, " ")
    .trim();
  const step = SCALE.find((candidate) => candidate.typed.test(words))?.name;
  if (step || !typed) return step;
  throw new VerbclassError(`found the judgement ${quote(typed)}, expected ${CHOICES}`, "Correct it", place);
}

/** Reads the step on the scale that a sheet gives each of its classes. A class that is not judged yet has none. */
export async function readJudgements(file: string, classes: Classes) {
  const groups = verbsByClass(classificationOf(classes));
  const input = await singleInput(file);
  const rows = await readSheet(input, ["class", "verb", "judgement"], ["verb"]);
  const names = new Map([...groups.keys()].map((name) => [classKey(name), name]));
  const judgements = new Map<string, string | undefined>();
  for (const { cells, line } of rows) {
    const faulty = (problem: string, remedy: string) => new VerbclassError(problem, remedy, { file, line });
    const [written = "", verbs = "", typed = ""] = cells;
    if (!written && !typed) continue;
    const name = groups.has(written) ? written : names.get(classKey(written));
    const remedy = "Give the classes that the sheet was made from";
    if (name === undefined) throw faulty(`there is no class ${quote(written)}`, remedy);
    const members = new Set(groups.get(name)!.flatMap(listed).map(caseless));
    const stranger = listed(verbs).find((verb) => !members.has(caseless(verb)));
    if (stranger)
      throw faulty(`class ${quote(name)} has other verbs than ${quote(verbs)}: it lacks ${quote(stranger)}`, remedy);
    const step = typedJudgement(typed, { file, line });
    const earlier = judgements.get(name);
    if (step && earlier && step !== earlier)
      throw faulty(`class ${quote(name)} has two different judgements`, "Keep one");
    judgements.set(name, step ?? earlier);
  }
  return judgements;
}

export const judgementsEvaluator = defineEvaluator({
  name: "judgements",
  summary: "Tallies a sheet in which a person judged the coherence of each class",
  create:
    () =>
    async ({ classes, judgements: file }) => {
      if (file === undefined) throw new VerbclassError("there is no judgement sheet", "Name one with --judgements");
      const judgements = [...(await readJudgements(file, classes)).values()];
      const judged = judgements.filter((step) => step !== undefined);
      if (judged.length === 0) throw new VerbclassError("no class is judged yet", `Fill in ${CHOICES}`, { file });
      const tallies = SCALE.flatMap(({ name }) => {
        const count = judged.filter((step) => step === name).length;
        return [
          [`${name}Classes`, count],
          [`${name}Percent`, percent(count, judged.length)],
        ];
      });
      return {
        judgedClasses: judged.length,
        unjudgedClasses: judgements.length - judged.length,
        ...Object.fromEntries(tallies),
      };
    },
});
