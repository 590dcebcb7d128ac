// Stored clauses keep the parser's lemmas and their doubts. A command that shows single clauses puts both right with
// what was learned from the whole corpus, so that its lines agree with the counts.
import type { Context } from "../plugins/plugin.ts";
import type { Clause } from "../records/clause.ts";
import { lemmasBehind } from "../records/counts/counts.ts";
import type { Decision } from "../records/doubts.ts";
import { clauseSettler } from "./settle.ts";
import type { Study } from "./study.ts";

/** The tables from which doubts are settled. */
const DECIDING_TABLES = ["frames", "prepositions"];

/** What turns a clause as it was extracted into the clause that is counted. It is plain data, so a job can take it. */
export interface Learning {
  lang: string;
  /** What each wrong lemma becomes, or `null` where it is no verb. */
  repairs: ReadonlyMap<string, string | null>;
  decisions: readonly Decision[];
}

/** A stream can be read only once, so it is repaired by what it carries from a store and by the user's corrections. */
function carriedLearning({ source: { settings }, options }: Study): Omit<Learning, "lang"> {
  const { learned } = settings;
  const carried = options.repair === undefined || options.repair === learned?.repair ? learned : undefined;
  const corrections = new Map(options.corrections);
  const repairs = new Map(carried?.repairs);
  for (const [lemma, verb] of repairs) if (verb && corrections.has(verb)) repairs.set(lemma, corrections.get(verb)!);
  return { repairs: new Map([...repairs, ...corrections]), decisions: carried?.decisions ?? [] };
}

/** What the whole input teaches. A subcorpus need not be counted for it, and files take a pass of their own. */
export async function learningOf(study: Study): Promise<Learning> {
  const lang = study.source.settings.lang ?? study.options.lang ?? "";
  if (!study.canReadTwice) return { lang, ...carriedLearning(study) };
  const whole = await study.with({ where: undefined });
  return { lang, decisions: await whole.decisions(DECIDING_TABLES), repairs: await whole.repairs() };
}

/** The part of a learning that concerns some verbs. */
export function learningAbout({ lang, repairs, decisions }: Learning, verbs: readonly string[]): Learning {
  const lemmas = [...verbs, ...lemmasBehind(verbs, repairs)].filter((lemma) => repairs.has(lemma));
  const wanted = new Set(verbs);
  return {
    lang,
    repairs: new Map(lemmas.map((lemma) => [lemma, repairs.get(lemma)!])),
    decisions: decisions.filter(({ verb }) => wanted.has(verb)),
  };
}

/** Makes the function that repairs and settles a clause. It gives nothing where the lemma is no verb. */
export function clauseRepairer({ lang, repairs, decisions }: Learning, context: Context) {
  const settle = clauseSettler(lang, decisions, context);
  return (clause: Clause): Clause | undefined => {
    const verb = repairs.get(clause.verb);
    return verb === null ? undefined : settle(verb === undefined ? clause : { ...clause, verb });
  };
}
