// Classes of senses. Each sense is counted as if it were a verb, so every preset, stage and clusterer applies to it.
import {
  type Classes,
  type Clause,
  clauseRepairer,
  EXTRACTION_OPTIONS,
  learningOf,
  REPAIR_OPTIONS,
  type Study,
  type StudyOptions,
} from "@verbclass/core";
import { type Inventory, senseAssigner } from "@verbclass/features";
import { open } from "./open.ts";

/** The name under which a sense is counted. A verb with one sense keeps its own, by which other verbs' tables know it. */
function countedName({ verbs }: Inventory, verb: string, sense: string): string {
  return verbs.get(verb)!.names.size > 1 ? `${verb}#${sense}` : verb;
}

async function* clausesBySense(study: Study, inventory: Inventory): AsyncGenerator<Clause[]> {
  const repair = clauseRepairer(await learningOf(study), study.context);
  const senseOf = senseAssigner(inventory, study.context);
  for await (const batch of study.clauses()) {
    yield batch.flatMap((given) => {
      const clause = repair(given);
      const sense = clause && senseOf(clause);
      return sense ? { ...clause, verb: countedName(inventory, clause.verb, sense) } : (clause ?? []);
    });
  }
}

/** Clusters the senses of an inventory. All other verbs stay whole, as the background of the vectors. */
export async function senseClasses(study: Study, inventory: Inventory, options: StudyOptions): Promise<Classes> {
  const senses = new Map<string, { verb: string; sense: string }>();
  for (const [verb, { names }] of inventory.verbs) {
    for (const sense of names.values()) senses.set(countedName(inventory, verb, sense), { verb, sense });
  }
  const preset = options.preset ?? (options.use ? undefined : "default");
  const clauses = clausesBySense(await study.with({ preset }), inventory);
  // These options have had their effect on the clauses and on the choice of verbs.
  const spent = Object.keys({ ...EXTRACTION_OPTIONS, ...REPAIR_OPTIONS, ranks: true });
  const left = Object.fromEntries(Object.entries(options).filter(([name]) => !spent.includes(name)));
  const classes = await (await open(clauses, { ...left, preset, repair: "none", verbs: [...senses.keys()] })).classes();
  return {
    ...classes,
    settings: { ...classes.settings, ...study.repairing },
    members: classes.members.map((member) => ({ ...member, ...senses.get(member.verb) })),
  };
}
