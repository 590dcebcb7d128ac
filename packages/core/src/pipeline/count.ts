import { VerbclassError } from "../base/errors.ts";
import type { Appraisal, Tally } from "../plugins/describing.ts";
import { type Choice, nameOf } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import { createPlugin } from "../plugins/registry.ts";
import type { Clause } from "../records/clause.ts";
import { Counts, FREQUENCY_TABLE, type TableSource } from "../records/counts/counts.ts";
import { exampleRank, offerExample, wantsExample } from "../records/counts/examples.ts";
import { sumTables } from "../records/counts/sum-tables.ts";
import { Table, type TableData } from "../records/counts/table.ts";
import { TableBuilder } from "../records/counts/table-builder.ts";
import { Vocabulary } from "../records/counts/vocabulary.ts";
import type { Totals } from "../records/envelope.ts";
import type { Learned, Settings } from "../records/settings.ts";
import { type ClauseConsumer, defineClauseJob } from "./clause-job.ts";

/** Sentences of these lengths make the best examples, and rank before all others. */
const EXAMPLE_TOKENS = { least: 5, most: 25 };

class TableTally implements Tally {
  private clause!: Clause;
  private verb = 0;
  /** The row of the last addition, which the next one often shares. */
  private row = 0;
  private context: string | undefined = undefined;

  constructor(
    readonly builder: TableBuilder,
    private readonly countClause: (clause: Clause, tally: Tally) => void,
  ) {}

  take(clause: Clause, verb: number): void {
    this.clause = clause;
    this.verb = verb;
    this.context = undefined;
    this.countClause(clause, this);
  }

  add(feature: string, context = ""): void {
    if (context !== this.context) {
      this.context = context;
      this.row = this.builder.rowOf(this.verb, context);
    }
    this.builder.add(this.row, feature);
  }

  exemplify(context: string, known?: number, appraise?: (clause: Clause) => Appraisal): void {
    const { form, sentence, token, particleToken } = this.clause;
    const { examples } = this.builder;
    const flaws = known ?? Number(sentence.length < EXAMPLE_TOKENS.least || sentence.length > EXAMPLE_TOKENS.most);
    const row = this.builder.rowOf(this.verb, context);
    if (!wantsExample(examples, row, exampleRank(flaws, sentence.hash))) return;
    const appraisal = appraise?.(this.clause);
    const rank = exampleRank(flaws + (appraisal?.flaws ?? 0), sentence.hash);
    if (!wantsExample(examples, row, rank)) return;
    const { text, id } = sentence;
    offerExample(examples, row, { text, form, rank, id, token, particleToken, slots: appraisal?.slots });
  }
}

function counterFor(choice: Choice, context: Context): (clause: Clause, tally: Tally) => void {
  const name = nameOf(choice);
  if (name === FREQUENCY_TABLE) return (clause, tally) => tally.add(clause.construction);
  if (context.registry.find("counter", name)) return createPlugin("counter", choice, context);
  return (clause, tally) => {
    const observed = clause.observations[name];
    if (!observed) {
      throw new VerbclassError(`the clauses have no observation "${name}"`, `Extract them with --table ${name}`);
    }
    for (const feature of observed) tally.add(feature);
  };
}

/** The consumer that counts these tables, and the frequencies. */
export function startCounting(
  wanted: readonly Choice[],
  context: Context,
): ClauseConsumer<undefined, Record<number, TableData>> {
  const [verbs, features] = [new Vocabulary(), new Vocabulary()];
  const tables = [FREQUENCY_TABLE, ...wanted];
  const tallies = tables.map(
    (choice) => new TableTally(new TableBuilder(verbs, features), counterFor(choice, context)),
  );
  const byName = new Map(tables.map((choice, place) => [nameOf(choice), place]));
  return {
    take(clause) {
      if (clause.onlyFor === undefined) {
        const verb = verbs.id(clause.verb);
        for (const tally of tallies) tally.take(clause, verb);
      } else if (byName.has(clause.onlyFor)) tallies[byName.get(clause.onlyFor)!].take(clause, verbs.id(clause.verb));
    },
    finish: (): Record<number, TableData> => ({ ...tallies.splice(0).map(({ builder }) => builder.build().data) }),
  };
}

export const countJob = defineClauseJob({
  name: "count",
  summary: "Counts tables over the clauses of a corpus",
  start: startCounting,
});

/** The counts that the threads of a count job have made together. */
export function countsFrom(
  { totals, learned, finals }: { totals: Totals; learned?: Learned | undefined; finals: Record<number, TableData>[] },
  settings: Settings,
): Counts {
  const tables = [FREQUENCY_TABLE, ...(settings.tables ?? [])];
  const sources = new Map<string, TableSource>();
  for (const [place, choice] of tables.entries()) {
    const parts: TableData[] = [];
    for (const final of finals) parts.push(final[place]);
    sources.set(nameOf(choice), summedOnDemand(parts));
  }
  return withLearning(new Counts(settings, totals, sources), learned);
}

/** The counts of a part of a store carry along what the whole has taught. Counts of all of it say the same themselves. */
export function withLearning(counts: Counts, learned: Learned | undefined): Counts {
  if (!learned || learned.clauses === counts.totals.clauses) return counts;
  return new Counts({ ...counts.settings, learned }, counts.totals, counts.sources);
}

/** The threads' shares of one table. They are let go once they have been added up. */
function summedOnDemand(parts: TableData[]): TableSource {
  return {
    load() {
      if (parts.length !== 1) parts.push(sumTables(parts.splice(0)).data);
      return new Table(parts[0]);
    },
  };
}
