import { fromFault, VerbclassError } from "../base/errors.ts";
import { runJob } from "../corpus/threads/pool.ts";
import type { Input } from "../io/input.ts";
import type { Context } from "../plugins/plugin.ts";
import { createPlugin } from "../plugins/registry.ts";
import { addTotals } from "../records/counts/counts.ts";
import { NO_TOTALS, type Totals } from "../records/envelope.ts";
import type { Learned } from "../records/settings.ts";
import { bundled } from "./bundles.ts";
import type { ClauseJob, ClauseSetup } from "./clause-job.ts";
import { type Corpus, CorpusSplitter, type CorpusTask, storedTasks } from "./corpus-tasks.ts";
import { Ledger } from "./ledger.ts";
import { noteUnmatched } from "./matching.ts";
import type { Listeners } from "./options.ts";

/** Below this size, starting threads takes longer than it saves. */
const SMALL_CORPUS_BYTES = 12 << 20;

/**
 * About how many tasks a lane has. Tasks are read in corpus order, so a thread gets work only once the lanes of the
 * threads before it have been read whole. Half a lane is enough to keep the last thread busy.
 */
const LANE_TASKS = 66;
/** The result of a segment is large, so only this many are under way beside one for each thread. */
const SPARE_SEGMENTS = 2;

type Tasks = AsyncIterable<[Input, CorpusTask]>;

export interface Scan<Own> extends ClauseSetup<Own>, Pick<Listeners, "onProgress"> {
  /** Whether clauses need their line in the file, which costs one more pass over the bytes. */
  numbered: boolean;
  /** Set if the job only gathers by verb, in any order. A store then gives its clauses in the order of its files. */
  byVerb?: boolean | undefined;
  /** Gives the tasks their lanes. */
  deal?: ((tasks: Tasks) => Tasks) | undefined;
}

/** What a job made of one block, and how much of the corpus that was. */
export interface Scanned<Output> {
  output: Output;
  totals: Totals;
}

/** Runs a job over all clauses of a corpus. It yields each block's output in corpus order. */
export async function* scanClauses<Own, Output, Final>(
  job: ClauseJob<Own, Output, Final>,
  corpus: Corpus,
  { numbered, byVerb, deal, onProgress, ...setup }: Scan<Own>,
  context: Context,
): AsyncGenerator<Scanned<Output>, { totals: Totals; learned: Learned | undefined; finals: Final[] }> {
  const { inputs, store } = corpus;
  // A wrong name or option is reported before anything is read.
  for (const observer of setup.observers) createPlugin("observer", observer, context);
  for (const transform of setup.transforms) createPlugin("transform", transform, context);
  const size = inputs.reduce((sum, input) => sum + (input.size ?? Number.NaN), 0);
  const pending: Input[] = [];
  /** What ended the tasks early. It waits its turn, so that the first fault is reported whatever the threads. */
  let failure: VerbclassError | undefined;

  // A clause transform must see the clauses of a sentence together.
  const stored = store ? storedTasks(store, !setup.options.where, !!byVerb && setup.transforms.length === 0) : [];

  async function* tasks(): AsyncGenerator<CorpusTask> {
    for (const task of stored) {
      pending.push(inputs[0]);
      yield task;
    }
    if (store) return;
    try {
      const split = new CorpusSplitter(setup.options, numbered, context).tasks(corpus);
      for await (const [input, task] of deal?.(split) ?? split) {
        pending.push(input);
        yield task;
      }
    } catch (error) {
      if (!(error instanceof VerbclassError)) throw error;
      failure = error;
    }
  }

  // Clause objects stay on this thread, since copying them to another costs more than counting them.
  const small = store
    ? store.manifest.segments.length < 2
    : corpus.batches !== undefined ||
      (inputs.length === 1 && Number.isNaN(size) ? await inputs[0].isShort() : size < SMALL_CORPUS_BYTES);
  const results = runJob(job, setup, bundled(tasks()), context, small, {
    ahead: deal ? LANE_TASKS * (1 - 0.5 / context.jobs) : store && 1 + SPARE_SEGMENTS / context.jobs,
    laneOf: (task) => task.lane?.number,
  });
  let done = 0;
  const ledger = new Ledger(context);
  const unseen = new Set(
    setup.transforms.includes("multiwords") ? setup.options.multiwords?.map(({ verb }) => verb) : [],
  );
  try {
    for (;;) {
      const step = failure && pending.length === 0 ? undefined : await results.next();
      if (!step || (failure && step.done)) throw ledger.placeNext(failure!);
      if (step.done) {
        // A store was checked when it was written, and a query may well find no clause in it.
        if (!store) ledger.turnTo(undefined);
        if (!store) ledger.summarise();
        context.phase?.(deal ? "writing the store" : "adding up");
        if (!setup.lemmas) noteUnmatched("multi-word verbs that the input lacks", [...unseen], context);
        return {
          totals: ledger.totals,
          learned: setup.transforms.length === 0 ? ledger.learned : undefined,
          finals: step.value,
        };
      }
      let totals = NO_TOTALS;
      for (const report of step.value.reports) {
        ledger.turnTo(pending.shift());
        totals = addTotals(totals, ledger.add(report));
        for (const name of report.names) unseen.delete(name);
      }
      if ("fault" in step.value) {
        ledger.turnTo(pending.shift());
        const error = fromFault(step.value.fault);
        throw store && error.place.file ? error : ledger.place(error);
      }
      const { output } = step.value;
      if (store) onProgress?.(Math.round((store.bytes * ++done) / stored.length), store.bytes);
      else onProgress?.(ledger.bytes, Number.isNaN(size) ? undefined : size);
      yield { output, totals };
    }
  } finally {
    await results.return([]);
  }
}
