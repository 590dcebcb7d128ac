import { caseless } from "../base/spelling.ts";

/** The values of the feature Case in Universal Dependencies. */
const CODES =
  "Abe Abl Abs Acc Add Ade All Ben Cau Cmp Cns Com Dat Del Dis Ela Equ Erg Ess Gen Ill Ine Ins Lat Loc Nom Par Per " +
  "Sbe Sbl Spl Sub Sup Tem Ter Tra Voc";

const CASES = new Map([
  ...CODES.split(" ").map((code) => [code.toLowerCase(), code] as const),
  ...Object.entries({ n: "Nom", g: "Gen", d: "Dat", a: "Acc", inst: "Ins", instr: "Ins", instrumental: "Ins" }),
]);

/** A case's full name starts with its code, as in accusative, Akkusativ and illativus. */
const FULL_NAME = /^(...)(?:usat|inat|it|at|lat|ess|ress|eress|t|tit|nslat|minat|itat|sat)?iv(?:e|us|o)?$/;

/** The code of the grammatical case that a person named, as `Acc` for `acc`, `Akk.`, `A` and `Akkusativ`. */
export function caseNamed(typed: string): string | undefined {
  const name = caseless(typed).replace(/\.$/, "").replaceAll("k", "c");
  return CASES.get(FULL_NAME.exec(name)?.[1] ?? name);
}

/** A typed preposition with its case, written as clauses have it: `auf:Acc` for `Auf + Akk.` and `auf (acc)`. */
export function governedMark(typed: string): string | undefined {
  const [, preposition, names] = /^([^:+(]*[^:+(\s])\s*[:+( ]\s*([\p{L}.,/]+)\)?$/u.exec(typed) ?? [];
  const cases = names?.split(/[,/]/).map(caseNamed);
  return cases?.every(Boolean) ? `${preposition.toLowerCase()}:${cases.join(",")}` : undefined;
}
