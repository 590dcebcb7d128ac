// The steps of a study between its counts and its vectors: lemmas are repaired, and then doubts are settled.
import { type Choice, nameOf } from "../plugins/options.ts";
import type { Counts } from "../records/counts/counts.ts";
import type { Decision } from "../records/doubts.ts";
import type { Learned } from "../records/settings.ts";
import { parseTables } from "./parse-tables.ts";
import { learnRepairs, lemmaRepairs } from "./repair.ts";
import { learnDecisions, settleCounts } from "./settle.ts";
import type { Study } from "./study.ts";

type Repairs = Map<string, string | null>;

/** What the counts of a part of a store bring along from the whole, unless another repair is asked for. */
function carriedBy({ settings: { learned } }: Counts, study: Study): Learned | undefined {
  return learned?.repair === study.repairing.repair ? learned : undefined;
}

/** The repairs that the study's own counts give, before the user's corrections. */
function learnedRepairs(study: Study, counts: Counts): Promise<Repairs> {
  const { repair } = study.repairing;
  const tables = counts.settings.tables?.filter((table) => study.repairTables.includes(nameOf(table)));
  return study.keep("learned repairs", [repair, tables], async () => {
    study.context.phase?.("repairing lemmas");
    return learnRepairs(counts, repair, study.context);
  });
}

export function repairsOf(study: Study): Promise<Repairs> {
  return study.derive("repairs", [study.extraction, study.repairing], async () => {
    // Corrections that stored vectors bring along were reported when those were made.
    const context = study.options.corrections ? study.context : { ...study.context, note() {} };
    const counts = await study.counts([]);
    const learned = carriedBy(counts, study)?.repairs ?? (await learnedRepairs(study, counts));
    return lemmaRepairs(counts, study.repairing, context, learned);
  });
}

/** Those tables of the counts on which the named ones depend once they are repaired and settled. */
export function tablesBehind(study: Study, names: readonly string[], { settings }: Counts): readonly Choice[] {
  const { lang = "", tables = [] } = settings;
  const { doubts } = study.context.registry.find("language", lang) ?? {};
  if (doubts && !doubts.tables) return tables;
  const read = [...names, ...study.repairTables, ...(doubts?.tables ?? [])].map(nameOf);
  return tables.filter((table) => read.includes(nameOf(table)));
}

/** The decisions that settle what single sentences left open, and the counts once they are repaired and settled. */
export async function settlementOf(
  study: Study,
  tables?: readonly Choice[],
): Promise<{ counts: Counts; decisions: Decision[] }> {
  const { extraction, repairing, context } = study;
  const raw = await study.counts(tables);
  if (tables?.length) await parseTables(raw, tablesBehind(study, tables.map(nameOf), raw).map(nameOf), context);
  return study.derive("repaired counts", [extraction, repairing, raw.settings.tables], async () => {
    const repairs = await study.repairs();
    context.phase?.("learning from the counts");
    const own = () =>
      study.keep("decisions", [repairing, tablesBehind(study, [], raw)], async () =>
        learnDecisions(raw.renamed(repairs), context),
      );
    const carried = carriedBy(raw, study)?.decisions;
    // What the whole store decided does not hold for a verb that the user's corrections have changed.
    const corrected = new Set(repairing.corrections?.map(([, verb]) => verb));
    const anew = carried && corrected.size === 0 ? [] : await own();
    const isCarried = ({ verb }: Decision) => carried !== undefined && !corrected.has(verb);
    const decisions = [...(carried ?? []).filter(isCarried), ...anew.filter((decision) => !isCarried(decision))];
    return { counts: settleCounts(raw, decisions, context, repairs), decisions };
  });
}

/** What the whole store teaches, whatever subcorpus and corrections the study has. */
export function wholeLearning({ whole, repairing: { repair } }: Study): Promise<Learned> {
  return whole.derive("learning", [whole.extraction, repair], async () => {
    const { tables } = whole.source.settings;
    const { clauses } = (await whole.counts(tables)).totals;
    return { repair, clauses, repairs: [...(await whole.repairs())], decisions: await whole.decisions(tables) };
  });
}
