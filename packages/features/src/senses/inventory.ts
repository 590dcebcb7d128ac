// Finds the senses of verbs. They are always found in the whole corpus, so a sense has the same name in every subcorpus.
import {
  type Choice,
  createPlugin,
  FREQUENCY_TABLE,
  type LabelledUse,
  noteUnmatched,
  runJob,
  type Study,
} from "@verbclass/core";
import { valencies } from "../lexicon/consult.ts";
import type { Inventory, VerbSenses } from "./assignment.ts";
import type { Sense } from "./describe.ts";
import { divideJob } from "./divide.ts";
import { drawUses, type PackedUses } from "./sample.ts";

/** The uses of a verb from which its senses are found. */
const FITTED_USES = 2000;
/** For fewer verbs, starting threads costs more than it saves. */
const FEW_VERBS = 50;

export interface SenseRequest {
  inducer: Choice;
  /** Repaired lemmas. */
  verbs: readonly string[];
  labels: readonly LabelledUse[];
}

/** What the inducer learns from all verbs. A store keeps it. */
function knowledgeOf(study: Study, inducer: Choice): Promise<unknown> | undefined {
  const method = createPlugin("inducer", inducer, study.context);
  if (!method.learn) return undefined;
  return study.keep("sense knowledge", [inducer, study.repairing, study.context.seed], async () => {
    const { tables = [] } = study.context.registry.get("inducer", inducer);
    const counts = await study.repairedCounts(tables);
    study.context.phase?.("learning from all verbs for senses");
    return method.learn!(counts);
  });
}

/** Leaves in a store's cache what an inducer learns from all verbs. */
export async function prepareSenses(study: Study, inducer: Choice): Promise<void> {
  await knowledgeOf(study, inducer);
}

/** The uses of the verbs in a corpus or subcorpus, with their evidence. A verb without any is left out. */
async function usesIn(study: Study, { inducer, verbs, labels }: SenseRequest): Promise<[string, PackedUses][]> {
  const table = (await study.repairedCounts([])).rowsOf(FREQUENCY_TABLE, verbs);
  const frequencies = new Map(verbs.map((verb) => [verb, table.total(verb)]));
  const draw = { inducer, verbs: frequencies, size: FITTED_USES, labels, valencies: await valencies(study, verbs) };
  const drawn = await drawUses(study, draw);
  study.context.phase?.("finding senses");
  return drawn;
}

/** Finds the senses in a corpus, or describes those that the inventory has. It also says which labels it did not meet. */
async function divideAll(study: Study, request: SenseRequest, inventory: Inventory) {
  const drawn = await usesIn(study, request);
  const unmet = new Set(request.labels.keys());
  const verbs = new Map<string, VerbSenses>();
  const senses: Sense[] = [];
  for await (const divided of runJob(divideJob, inventory, drawn, study.context, drawn.length < FEW_VERBS)) {
    verbs.set(divided.verb, divided.found);
    senses.push(...divided.senses);
    for (const label of divided.labels) unmet.delete(label);
  }
  return { verbs, senses, unmet };
}

/** The senses of some verbs, described by their uses in the study's subcorpus, and the inventory that assigns them. */
export async function findSenses(
  study: Study,
  request: SenseRequest,
): Promise<{ senses: Sense[]; inventory: Inventory }> {
  const { inducer, labels } = request;
  const { context } = study;
  const whole = await study.with({ where: undefined });
  const empty = { inducer, labels, knowledge: await knowledgeOf(whole, inducer), verbs: new Map() };
  const induce = () => divideAll(whole, request, empty);
  // Labels change with every correction, so what comes of them is not worth keeping.
  const { verbs, senses, unmet } = await (labels.length > 0
    ? induce()
    : whole.keep("senses", [request, whole.repairing, context.seed], induce));
  const missed = [...unmet].map((place) => labels[place]).filter(({ verb }) => verb === undefined || verbs.has(verb));
  const names = missed.map(({ sentence, text, token }) => `${sentence ?? text} token ${token}`);
  noteUnmatched("labelled uses that are no clause of the chosen verbs", names, context);
  const inventory = { ...empty, verbs };
  return { inventory, senses: study.options.where ? (await divideAll(study, request, inventory)).senses : senses };
}
