import { VerbclassError } from "../base/errors.ts";
import { hashText } from "../base/hash.ts";
import { scramble } from "../base/random.ts";
import { drain } from "../corpus/threads/pool.ts";
import type { Appraisal, Tally } from "../plugins/describing.ts";
import { type Choice, nameOf } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import { createPlugin } from "../plugins/registry.ts";
import type { Clause } from "../records/clause.ts";
import { Counts, FREQUENCY_TABLE } from "../records/counts/counts.ts";
import { ExampleBar, sharedBar } from "../records/counts/example-bar.ts";
import { exampleRank } from "../records/counts/examples.ts";
import { Phrase } from "../records/counts/phrase.ts";
import { TABLE_BITS, type Tallies } from "../records/counts/tallies.ts";
import { TallySheet } from "../records/counts/tally-sheet.ts";
import { TallySums } from "../records/counts/tally-sums.ts";
import type { Totals } from "../records/envelope.ts";
import type { Learned, Settings } from "../records/settings.ts";
import { type ClauseConsumer, defineClauseJob } from "./clause-job.ts";
import type { Scanned } from "./scan.ts";

/** Sentences of these lengths make the best examples, and rank before all others. */
const EXAMPLE_TOKENS = { least: 5, most: 25 };

/** What the threads of a count are started with. */
export interface CountSetup {
  /** The frequencies come first. */
  tables: readonly Choice[];
  bar: SharedArrayBuffer;
}

/** Notes on a sheet what counters say of the current clause. */
class ClauseTally implements Tally {
  clause!: Clause;
  verb = 0;
  table = 0;
  /** Makes phrases of the contexts that are given as texts. */
  private readonly texts = new Phrase("");

  constructor(
    private readonly sheet: TallySheet,
    private readonly bar: ExampleBar,
  ) {}

  add(feature: string, context: string | Phrase = ""): void {
    const { sheet } = this;
    sheet.add(this.table, this.verb, sheet.context(this.phraseOf(context)), feature);
  }

  exemplify(within: string | Phrase, known?: number, appraise?: (clause: Clause) => Appraisal): void {
    const { sheet, bar, table, verb, clause } = this;
    const { form, sentence, token, particleToken } = clause;
    const flaws = known ?? Number(sentence.length < EXAMPLE_TOKENS.least || sentence.length > EXAMPLE_TOKENS.most);
    const context = this.phraseOf(within);
    const rowHash = (half: 0 | 1) => scramble(hashText(clause.verb, half) + table) ^ context.hash(half);
    bar.turnTo(rowHash(0), rowHash(1));
    if (!bar.admits(exampleRank(flaws, sentence.hash))) return;
    const appraisal = appraise?.(clause);
    const rank = exampleRank(flaws + (appraisal?.flaws ?? 0), sentence.hash);
    if (!bar.admits(rank)) return;
    bar.raise(rank);
    const { text, id } = sentence;
    const example = { text, form, rank, id, token, particleToken, slots: appraisal?.slots };
    sheet.offer(table, verb, sheet.context(context), example);
  }

  private phraseOf(context: string | Phrase): Phrase {
    return typeof context === "object" ? context : this.texts.and(context);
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

/** The consumer that turns one thread's clauses into tallies. */
export function startTallying({ tables, bar }: CountSetup, context: Context): ClauseConsumer<Tallies, undefined> {
  const sheet = new TallySheet();
  const tally = new ClauseTally(sheet, new ExampleBar(bar));
  const counters = tables.map((choice) => counterFor(choice, context));
  const names = tables.map(nameOf);
  return {
    take(clause) {
      const { onlyFor } = clause;
      tally.clause = clause;
      tally.verb = sheet.verb(clause.verb);
      for (let table = 0; table < counters.length; table++) {
        tally.table = table;
        if (onlyFor === undefined || onlyFor === names[table]) counters[table](clause, tally);
      }
    },
    flush: () => sheet.take(),
  };
}

export const countJob = defineClauseJob({
  name: "count",
  summary: "Counts tables over the clauses of a corpus",
  start: startTallying,
});

/** How a scan ends. */
interface Outcome {
  totals: Totals;
  learned?: Learned | undefined;
}

/** One count of a corpus: it sets the threads up, and adds up what they send. */
export class Counting {
  readonly setup: CountSetup;
  private readonly sums: TallySums;

  constructor(private readonly settings: Settings) {
    const tables = [FREQUENCY_TABLE, ...(settings.tables ?? [])];
    if (tables.length > 1 << TABLE_BITS) {
      const most = (1 << TABLE_BITS) - 1;
      throw new VerbclassError(`found ${tables.length - 1} tables, expected at most ${most}`, "Count them in turns");
    }
    this.setup = { tables, bar: sharedBar() };
    this.sums = new TallySums(tables.length);
  }

  add(tallies: Tallies): void {
    this.sums.add(tallies);
  }

  counts({ totals, learned }: Outcome): Counts {
    const sources = this.sums.sources().map((source, place) => [nameOf(this.setup.tables[place]), source] as const);
    return withLearning(new Counts(this.settings, totals, new Map(sources)), learned);
  }

  /** The counts of a whole scan with `countJob`. */
  async of(scan: AsyncGenerator<Scanned<Tallies>, Outcome>): Promise<Counts> {
    return this.counts(await drain(scan, ({ output }) => this.add(output)));
  }
}

/** The counts of a part of a store carry along what the whole has taught. Counts of all of it say the same themselves. */
export function withLearning(counts: Counts, learned: Learned | undefined): Counts {
  if (!learned || learned.clauses === counts.totals.clauses) return counts;
  return new Counts({ ...counts.settings, learned }, counts.totals, counts.sources);
}
