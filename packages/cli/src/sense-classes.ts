// Classes of senses. Each sense is counted as if it were a verb, so every preset, stage and clusterer applies to it.
import { type Classes, EXTRACTION_OPTIONS, REPAIR_OPTIONS, type Study, type StudyOptions } from "@verbclass/core";
import type { Inventory } from "@verbclass/features";
import { open } from "./open.ts";
import { countedName, countSenses } from "./sense-counts.ts";

/** Clusters the senses of an inventory. All other verbs stay whole, as the background of the vectors. */
export async function senseClasses(study: Study, inventory: Inventory, options: StudyOptions): Promise<Classes> {
  const senses = new Map<string, { verb: string; sense: string }>();
  for (const [verb, { names }] of inventory.verbs) {
    for (const sense of names.values()) senses.set(countedName(inventory, verb, sense), { verb, sense });
  }
  const preset = options.preset ?? (options.use ? undefined : "default");
  const counts = await countSenses(study, inventory);
  // These options have had their effect on the clauses and on the choice of verbs.
  const spent = Object.keys({ ...EXTRACTION_OPTIONS, ...REPAIR_OPTIONS, ranks: true });
  const left = Object.fromEntries(Object.entries(options).filter(([name]) => !spent.includes(name)));
  // A subcorpus may lack some senses of the whole.
  const verbs = [...counts.frequencies().keys()].filter((name) => senses.has(name));
  const classes = await (await open(counts, { ...left, preset, repair: "none", verbs })).classes();
  return {
    ...classes,
    settings: { ...classes.settings, ...study.repairing },
    members: classes.members.map((member) => ({ ...member, ...senses.get(member.verb) })),
  };
}
