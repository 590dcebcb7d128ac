// Counts a corpus in folds, each of which holds whole documents or blocks of sentences. A resample is a sum of folds.
import { type Random, seededRandom } from "../base/random.ts";
import { drain } from "../corpus/threads/pool.ts";
import type { Clause } from "../records/clause.ts";
import { addTotals, Counts } from "../records/counts/counts.ts";
import { sumTables } from "../records/counts/sum-tables.ts";
import { NO_TOTALS, type Totals } from "../records/envelope.ts";
import type { Settings } from "../records/settings.ts";
import { defineClauseJob } from "./clause-job.ts";
import { Counting, type CountSetup, startTallying } from "./count.ts";
import type { Study } from "./study.ts";

/** Twenty folds have 184,756 different halves, and each further fold makes every sum slower. */
const FOLDS = 20;

interface Dealing {
  /** The length of a block, in sentences that have a verb. */
  blockSize: number;
  /** Whether a sentence that names its document goes where the rest of that document goes. */
  byDocument: boolean;
}

/** Gives each sentence, in corpus order, the number of its fold. */
class Dealer {
  readonly documents = new Map<string, number>();
  readonly block = { fold: 0, left: 0, count: 0 };

  constructor(
    private readonly dealing: Dealing,
    private readonly random: Random,
  ) {}

  foldOf({ file, metadata }: Clause["sentence"]): number {
    const { block, documents, dealing } = this;
    if (dealing.byDocument && metadata?.document !== undefined) {
      const name = `${file}\n${metadata.document}`;
      if (!documents.has(name)) documents.set(name, this.nextFold());
      return documents.get(name)!;
    }
    if (block.left === 0)
      Object.assign(block, { fold: this.nextFold(), left: dealing.blockSize, count: block.count + 1 });
    block.left--;
    return block.fold;
  }

  /** The first documents or blocks each start a fold, so that none is empty. The others join one at random. */
  private nextFold(): number {
    const dealt = this.documents.size + this.block.count;
    return dealt < FOLDS ? dealt : Math.floor(this.random() * FOLDS);
  }
}

/** It must run on one thread, since blocks are cut from the sentences in corpus order. */
export const foldsJob = defineClauseJob({
  name: "count-folds",
  summary: "Counts tables apart for random parts of a corpus",
  start({ setups, dealing }: { setups: CountSetup[]; dealing: Dealing }, context) {
    const dealer = new Dealer(dealing, seededRandom(context.seed));
    const counters = setups.map((setup) => startTallying(setup, context));
    const sizes = setups.map((): Totals => ({ ...NO_TOTALS }));
    let [hash, fold] = [-1, 0];
    return {
      take(clause: Clause) {
        const { sentence } = clause;
        if (sentence.hash !== hash) {
          [hash, fold] = [sentence.hash, dealer.foldOf(sentence)];
          sizes[fold].sentences++;
          sizes[fold].tokens += sentence.length;
        }
        if (clause.onlyFor === undefined) sizes[fold].clauses++;
        counters[fold].take(clause);
      },
      flush: () => counters.map((counter) => counter.flush!()),
      finish: () => ({ sizes, documents: dealer.documents.size, blocks: dealer.block.count }),
    };
  },
});

/** The counts of each fold, and how many documents and blocks were dealt. Totals omit the sentences without a verb. */
export async function countFolds(study: Study, settings: Settings, dealing: Dealing) {
  const countings = Array.from({ length: FOLDS }, () => new Counting(settings));
  const setups = countings.map(({ setup }) => setup);
  const scan = study.scan(foldsJob, { setups, dealing }, { ...settings, numbered: false, jobs: 1 });
  const { finals } = await drain(scan, ({ output }) => {
    for (const [fold, tallies] of output.entries()) countings[fold].add(tallies);
  });
  const [{ sizes, documents, blocks }] = finals;
  const folds = countings
    .slice(0, documents + blocks)
    .map((counting, fold) => counting.counts({ totals: sizes[fold] }));
  return { folds, documents, blocks };
}

export function sumOfFolds(folds: readonly Counts[]): Counts {
  const [{ settings, sources }] = folds;
  const sumOf = (name: string) => ({ load: () => sumTables(folds.map((fold) => fold.table(name).data)) });
  const totals = folds.map((fold) => fold.totals).reduce(addTotals);
  return new Counts(settings, totals, new Map([...sources.keys()].map((name) => [name, sumOf(name)])));
}
