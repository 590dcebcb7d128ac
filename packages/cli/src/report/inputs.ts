import { type Context, type Input, listInputs, recordKind, type Source, VerbclassError } from "@verbclass/core";
import { CORPUS_KINDS } from "../api/count.ts";
import { loadInputs, type Material } from "../api/load.ts";
import type { RunOptions } from "../api/run.ts";

/** Class records, or a table: text that is neither parser output nor prose. */
async function holdsClasses(input: Input, { from }: RunOptions, { registry }: Context): Promise<boolean> {
  const head = await input.head();
  if (recordKind(head)) return recordKind(head) === "classes";
  if (/^\W*verb\W+class\b/i.test(head)) return true;
  const isCorpus = registry
    .all("reader")
    .some((reader) => reader.recognises(head) || reader.extensions.some((extension) => input.name.endsWith(extension)));
  const lines = head.split("\n").filter((line) => line.trim() !== "");
  const isProse = 2 * lines.filter((line) => /^[^\t]* [^\t]*[.!?]\W*$/.test(line.slice(-200))).length >= lines.length;
  return from === undefined && !isCorpus && !isProse;
}

/** Whether a line is a header with a column of judgements. */
function namesJudgements(line: string): boolean {
  const cells = line
    .toLowerCase()
    .split(/[\t;,]/)
    .map((cell) => cell.replace(/\W/g, ""));
  return ["verb", "class", "judgement"].every((name) => cells.includes(name));
}

const isMaterial = (given: Source | Material): given is Material => typeof given === "object" && "kind" in given;

/** The classes, which come first or last, and whatever else was given. `sheet` is their file if it has judgements. */
export async function sortInputs(given: readonly (Source | Material)[], options: RunOptions, context: Context) {
  const materials = given.filter(isMaterial);
  const named = await Promise.all(given.flatMap((source) => (isMaterial(source) ? [] : [listInputs(source)])));
  let sheet: string | undefined;
  for (const inputs of new Set([named[0], named.at(-1)])) {
    const input = inputs?.length === 1 ? inputs[0] : undefined;
    if (!input || !(await holdsClasses(input, options, context))) continue;
    const hasJudgements = (await input.head()).split(/[\r\n]/).some(namesJudgements);
    if (hasJudgements && input.size !== undefined) sheet = input.name;
    else if (hasJudgements) context.note("the table's judgements are shown only if it is a file");
    materials.push(await loadInputs(inputs!.splice(0), ["classes"]));
  }
  if (named.flat().length > 0 || materials.length === 0)
    materials.push(await loadInputs(named.flat(), [...CORPUS_KINDS, "counts", "vectors"]));
  const classes = materials.filter((material) => material.kind === "classes");
  const others = materials.filter((material) => material.kind !== "classes");
  if (classes.length > 1 || others.length > 1) {
    throw new VerbclassError(
      `found ${materials.map(({ kind }) => kind).join(" and ")}, expected classes, what they came from, or both`,
      "Name a gold standard with --gold",
    );
  }
  return { classes: classes[0], source: others[0], sheet };
}
