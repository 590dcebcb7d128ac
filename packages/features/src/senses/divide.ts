// Divides the drawn uses of one verb among its senses, and names and describes those.
import {
  type Cues,
  createPlugin,
  defineJob,
  nameOf,
  rounded,
  type SenseMethod,
  sumOf,
  VerbclassError,
} from "@verbclass/core";
import type { Inventory, VerbSenses } from "./assignment.ts";
import { describeSense, type Sense } from "./describe.ts";
import { type PackedUses, type Use, unpackUses } from "./sample.ts";

/** A verb's senses, whose names are still open unless labels or an earlier pass have given them. */
type Unnamed = Omit<VerbSenses, "names"> & Partial<VerbSenses>;

const drawnAmong = (uses: readonly Use[]) => sumOf(uses.map(({ extra }) => (extra ? 0 : 1)));

class Divider {
  constructor(
    private readonly method: SenseMethod,
    private readonly inventory: Inventory,
  ) {}

  /** `labels` has the places of the labels that the verb's uses have. */
  run([verb, packed]: [string, PackedUses]): { verb: string; found: VerbSenses; senses: Sense[]; labels: number[] } {
    const uses = unpackUses(packed);
    const cues = uses.map((use) => use.cues);
    const division = this.inventory.verbs.get(verb) ?? this.induce(verb, uses, cues);
    const groups = this.usesBySense(uses, cues, division);
    const names = new Map(groups.map(([number], rank) => [number, division.names?.get(number) ?? String(rank + 1)]));
    const total = drawnAmong(uses) || 1;
    const senses = groups.map(([number, own]) => ({
      verb,
      sense: names.get(number)!,
      share: rounded(drawnAmong(own) / total),
      ...describeSense(own, division.nearest?.[number]),
    }));
    return { verb, found: { ...division, names }, senses, labels: uses.flatMap(({ label }) => label ?? []) };
  }

  private labelOf({ label }: Use): string | undefined {
    return label === undefined ? undefined : this.inventory.labels[label].sense;
  }

  private induce(verb: string, uses: readonly Use[], cues: readonly Cues[]): Unnamed {
    const { method, inventory } = this;
    const task = { verb, uses: cues, knowledge: inventory.knowledge };
    const labels = uses.map((use) => this.labelOf(use));
    const names = [...new Set(labels.filter((label) => label !== undefined))];
    if (names.length === 0) return method.induce(task);
    if (!method.spread) {
      const problem = `the inducer ${nameOf(inventory.inducer)} takes no labelled uses`;
      throw new VerbclassError(problem, "Leave out --labelled or --inducer");
    }
    const labelled = labels.flatMap((label, at) =>
      label === undefined ? [] : { cues: cues[at], sense: names.indexOf(label) },
    );
    return { ...method.spread(task, labelled), names: new Map(names.entries()) };
  }

  /** The number of each sense with its uses, the commonest first. The rules are those of `senseAssigner`. */
  private usesBySense(uses: readonly Use[], cues: readonly Cues[], { model, names }: Unnamed): [number, Use[]][] {
    const assign = this.method.assigner(model, this.inventory.knowledge);
    const numbers = new Map<string | undefined, number>([...(names ?? [])].map(([number, name]) => [name, number]));
    const groups = new Map<number, Use[]>();
    for (const [at, use] of uses.entries()) {
      const number = numbers.get(this.labelOf(use)) ?? assign(cues[at]);
      const known = !names || names.has(number) ? number : names.keys().next().value!;
      groups.get(known)?.push(use) ?? groups.set(known, [use]);
    }
    return [...groups].sort(([, one], [, other]) => drawnAmong(other) - drawnAmong(one));
  }
}

/** A verb that the inventory has already keeps its senses, which are only described anew. */
export const divideJob = defineJob({
  name: "sense-division",
  summary: "Finds and describes the senses of verbs, one verb at a time",
  start: (inventory: Inventory, context) => new Divider(createPlugin("inducer", inventory.inducer, context), inventory),
});
