// Finds the senses of verbs. They are always found in the whole corpus, so a sense has the same name in every subcorpus.
import {
  type Choice,
  createPlugin,
  type Division,
  defaultMinFrequency,
  FREQUENCY_TABLE,
  type LabelledUse,
  nameOf,
  noteUnmatched,
  ranked,
  rounded,
  type SenseMethod,
  type Study,
  sumOf,
  VerbclassError,
} from "@verbclass/core";
import { valencies } from "../lexicon/consult.ts";
import type { Inventory, VerbSenses } from "./assignment.ts";
import { describeSense, type Sense } from "./describe.ts";
import { cuesOf, drawUses, type Use } from "./sample.ts";

/** The uses of a verb from which its senses are found. */
const FITTED_USES = 2000;
/** The uses from which an inducer learns what all verbs share: at most so many of one verb, and so many in all. */
const LEARNED_USES = { verb: 3000, all: 2_000_000 };

export interface SenseRequest {
  inducer: Choice;
  /** Repaired lemmas. */
  verbs: readonly string[];
  labels: readonly LabelledUse[];
}

/** What the inducer learns from all verbs. A store keeps it. */
function knowledgeOf(study: Study, inducer: Choice, method: SenseMethod): Promise<unknown> | undefined {
  if (!method.learn) return undefined;
  return study.keep("sense knowledge", [inducer, study.repairing, study.context.seed], async () => {
    study.context.note(`learning from all verbs for senses${study.store ? "; the store keeps the result" : ""}`);
    const counts = await study.repairedCounts([]);
    const least = defaultMinFrequency(counts.totals.clauses);
    const verbs = new Map(ranked([...counts.frequencies()].filter(([, frequency]) => frequency >= least)));
    let size = LEARNED_USES.verb;
    while (sumOf(verbs.values(), (frequency) => Math.min(frequency, size)) > LEARNED_USES.all) size *= 0.9;
    const drawn = [...(await drawUses(study, { inducer, verbs, size })).values()];
    return method.learn!({
      verbs: [...verbs.keys()],
      *uses() {
        for (const [verb, uses] of drawn.entries()) for (const use of uses) yield [verb, cuesOf(use)];
      },
    });
  });
}

/** The uses of the verbs in a corpus or subcorpus, with their evidence. A verb without any is left out. */
async function usesIn(study: Study, { inducer, verbs, labels }: SenseRequest): Promise<[string, Use[]][]> {
  const table = (await study.repairedCounts([])).rowsOf(FREQUENCY_TABLE, verbs);
  const frequencies = new Map(verbs.map((verb) => [verb, table.total(verb)]));
  const draw = { inducer, verbs: frequencies, size: FITTED_USES, labels, valencies: await valencies(study, verbs) };
  return [...(await drawUses(study, draw))].filter(([, uses]) => uses.length > 0);
}

/** Divides the uses of one verb. Where labels name the senses, their names come along. */
function divide(verb: string, uses: readonly Use[], method: SenseMethod, inventory: Inventory) {
  const { knowledge, labels, inducer } = inventory;
  const task = { verb, uses: uses.map(cuesOf), knowledge };
  const named = uses.flatMap((use) =>
    use.label === undefined ? [] : { cues: cuesOf(use), name: labels[use.label].sense },
  );
  if (named.length === 0) return { division: method.induce(task) };
  if (!method.spread) {
    throw new VerbclassError(
      `the inducer ${nameOf(inducer)} takes no labelled uses`,
      "Leave out --labelled or --inducer",
    );
  }
  const names = [...new Set(named.map(({ name }) => name))];
  const labelled = named.map(({ cues, name }) => ({ cues, sense: names.indexOf(name) }));
  return { division: method.spread(task, labelled), names: new Map(names.entries()) };
}

/** The uses by the number of their sense, the commonest sense first. A labelled use keeps its label. */
function usesBySense(
  uses: readonly Use[],
  { model }: Division<unknown>,
  names: VerbSenses["names"] | undefined,
  method: SenseMethod,
  inventory: Inventory,
) {
  const assign = method.assigner(model, inventory.knowledge);
  const numbers = new Map([...(names ?? [])].map(([number, name]) => [name, number]));
  const groups = new Map<number, Use[]>();
  for (const use of uses) {
    const number = use.label === undefined ? assign(cuesOf(use)) : numbers.get(inventory.labels[use.label].sense)!;
    const known = !names || names.has(number) ? number : names.keys().next().value!;
    groups.get(known)?.push(use) ?? groups.set(known, [use]);
  }
  return new Map([...groups].sort(([, one], [, other]) => drawnAmong(other) - drawnAmong(one)));
}

const drawnAmong = (uses: readonly Use[]) => sumOf(uses.map(({ extra }) => (extra ? 0 : 1)));

function describeSenses(verb: string, groups: Map<number, Use[]>, { names, nearest }: VerbSenses): Sense[] {
  const total = sumOf([...groups.values()].map(drawnAmong));
  return [...groups].map(([number, uses]) => ({
    verb,
    sense: names.get(number)!,
    share: rounded(drawnAmong(uses) / total),
    ...describeSense(uses, nearest?.[number]),
  }));
}

/** Finds the senses in a whole corpus, and says which labels it did not meet. */
async function induceAll(study: Study, request: SenseRequest, method: SenseMethod, inventory: Inventory) {
  const verbs = new Map<string, VerbSenses>();
  const senses: Sense[] = [];
  const unmet = new Set(request.labels.keys());
  for (const [verb, uses] of await usesIn(study, request)) {
    const { division, names: given } = divide(verb, uses, method, inventory);
    const groups = usesBySense(uses, division, given, method, inventory);
    const names = new Map([...groups.keys()].map((number, rank) => [number, given?.get(number) ?? String(rank + 1)]));
    verbs.set(verb, { ...division, names });
    senses.push(...describeSenses(verb, groups, { ...division, names }));
    for (const { label } of uses) unmet.delete(label!);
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
  const method = createPlugin("inducer", inducer, context);
  const whole = await study.with({ where: undefined });
  const empty = { inducer, labels, knowledge: await knowledgeOf(whole, inducer, method), verbs: new Map() };
  const induce = () => induceAll(whole, request, method, empty);
  // Labels change with every correction, so what comes of them is not worth a place in the store's cache.
  const key = [request, whole.repairing, context.seed];
  const { verbs, senses, unmet } = await (labels.length > 0
    ? whole.derive("senses", [whole.describing, key], induce)
    : whole.keep("senses", key, induce));
  const missed = [...unmet].map((place) => labels[place]).filter(({ verb }) => verb === undefined || verbs.has(verb));
  const names = missed.map(({ sentence, text, token }) => `${sentence ?? text} token ${token}`);
  noteUnmatched("labelled uses that are no clause of the chosen verbs", names, context);
  const inventory = { ...empty, verbs };
  if (!study.options.where) return { senses, inventory };
  const described = (await usesIn(study, request)).flatMap(([verb, uses]) => {
    const own = verbs.get(verb)!;
    return describeSenses(verb, usesBySense(uses, own, own.names, method, inventory), own);
  });
  return { senses: described, inventory };
}
