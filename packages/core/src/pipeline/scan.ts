import { fromFault, VerbclassError } from "../base/errors.ts";
import { runJob } from "../corpus/threads/pool.ts";
import type { Input } from "../io/input.ts";
import type { Context } from "../plugins/plugin.ts";
import { createPlugin } from "../plugins/registry.ts";
import type { Totals } from "../records/envelope.ts";
import type { ClauseJob, ClauseSetup } from "./clause-job.ts";
import { type Corpus, CorpusSplitter, type CorpusTask } from "./corpus-tasks.ts";
import { Ledger } from "./ledger.ts";
import { noteUnmatched } from "./matching.ts";
import type { Listeners } from "./options.ts";

/** Below this size, starting threads takes longer than it saves. */
const SMALL_CORPUS_BYTES = 12 << 20;

export interface Scan<Own> extends ClauseSetup<Own>, Pick<Listeners, "onProgress"> {
  /** Whether clauses need their line in the file, which costs one more pass over the bytes. */
  numbered: boolean;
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
  { numbered, onProgress, ...setup }: Scan<Own>,
  context: Context,
): AsyncGenerator<Scanned<Output>, { totals: Totals; finals: Final[] }> {
  const { inputs } = corpus;
  // A wrong name or option is reported before anything is read.
  for (const observer of setup.observers) createPlugin("observer", observer, context);
  for (const transform of setup.transforms) createPlugin("transform", transform, context);
  const size = inputs.reduce((sum, input) => sum + (input.size ?? Number.NaN), 0);
  const pending: Input[] = [];
  /** What ended the tasks early. It waits its turn, so that the first fault is reported whatever the threads. */
  let failure: VerbclassError | undefined;

  async function* tasks(): AsyncGenerator<CorpusTask> {
    try {
      for await (const [input, task] of new CorpusSplitter(setup.options, numbered, context).tasks(corpus)) {
        pending.push(input);
        yield task;
      }
    } catch (error) {
      if (!(error instanceof VerbclassError)) throw error;
      failure = error;
    }
  }

  // Clause objects stay on this thread, since copying them to another costs more than counting them.
  const small =
    corpus.batches !== undefined ||
    (inputs.length === 1 && Number.isNaN(size) ? await inputs[0].isShort() : size < SMALL_CORPUS_BYTES);
  const results = runJob(job, setup, tasks(), context, small);
  const ledger = new Ledger(context);
  const unseen = new Set(
    setup.transforms.includes("multiwords") ? setup.options.multiwords?.map(({ verb }) => verb) : [],
  );
  try {
    for (;;) {
      const step = failure && pending.length === 0 ? undefined : await results.next();
      if (!step || (failure && step.done)) throw ledger.placeNext(failure!);
      ledger.turnTo(pending.shift());
      if (step.done) {
        ledger.summarise();
        noteUnmatched("multi-word verbs that the input lacks", [...unseen], context);
        return { totals: ledger.totals, finals: step.value };
      }
      if ("fault" in step.value) throw ledger.place(fromFault(step.value.fault));
      const { report, output } = step.value;
      const totals = ledger.add(report);
      for (const name of report.names) unseen.delete(name);
      onProgress?.(ledger.bytes, Number.isNaN(size) ? undefined : size);
      yield { output, totals };
    }
  } finally {
    await results.return([]);
  }
}
