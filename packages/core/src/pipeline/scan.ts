import { fromFault, VerbclassError } from "../base/errors.ts";
import { runJob } from "../corpus/threads/pool.ts";
import type { Input } from "../io/input.ts";
import type { Choice } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import { createPlugin } from "../plugins/registry.ts";
import type { Totals } from "../records/envelope.ts";
import type { ClauseJob } from "./clause-job.ts";
import { type CorpusOptions, CorpusSplitter, type CorpusTask } from "./corpus-tasks.ts";
import { Ledger } from "./ledger.ts";
import { noteUnmatched } from "./matching.ts";

/** Below this size, starting threads takes longer than it saves. */
const SMALL_CORPUS_BYTES = 12 << 20;

export interface Scan<Own> extends CorpusOptions {
  observers: readonly Choice[];
  /** The job's own setup. */
  own: Own;
  /** Whether clauses need their line in the file, which costs one more pass over the bytes. */
  numbered?: boolean;
}

/** Runs a job over all clauses of a corpus. Yields each block's output in corpus order. */
export async function* scanClauses<Own, Output, Final>(
  job: ClauseJob<Own, Output, Final>,
  inputs: readonly Input[],
  scan: Scan<Own>,
  context: Context,
): AsyncGenerator<Output, { totals: Totals; finals: Final[] }> {
  const { lang = "", observers, own, skipInvalid = false } = scan;
  for (const observer of observers) createPlugin("observer", observer, context);
  const size = inputs.reduce((sum, input) => sum + (input.size ?? Number.NaN), 0);
  const pending: Input[] = [];
  /** What ended the tasks early. It waits its turn, so that the first fault is reported whatever the threads. */
  let failure: VerbclassError | undefined;

  async function* tasks(): AsyncGenerator<CorpusTask> {
    try {
      for await (const [input, task] of new CorpusSplitter(scan, scan.numbered ?? false, context).tasks(inputs)) {
        pending.push(input);
        yield task;
      }
    } catch (error) {
      if (!(error instanceof VerbclassError)) throw error;
      failure = error;
    }
  }

  const setup = {
    lang,
    multiwords: scan.multiwords ?? [],
    reflexives: scan.reflexives ?? false,
    observers,
    own,
    skipInvalid,
    forcedScheme: scan.scheme !== undefined,
  };
  const small = inputs.length === 1 && Number.isNaN(size) ? await inputs[0].isShort() : size < SMALL_CORPUS_BYTES;
  const results = runJob(job, setup, tasks(), context, small);
  const ledger = new Ledger(context);
  const unseen = new Set(scan.multiwords?.map(({ verb }) => verb));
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
      ledger.add(step.value.report);
      for (const unit of step.value.report.units) unseen.delete(unit);
      scan.onProgress?.(ledger.bytes, Number.isNaN(size) ? undefined : size);
      yield step.value.output;
    }
  } finally {
    await results.return([]);
  }
}
