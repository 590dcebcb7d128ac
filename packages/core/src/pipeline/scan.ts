import { addTotals, requireSameSettings } from "../counts/counts.ts";
import { fromFault, VerbclassError } from "../errors.ts";
import type { Input } from "../input/input.ts";
import type { Choice } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import { createPlugin } from "../plugins/registry.ts";
import { Envelope, NO_TOTALS, type Totals } from "../records/envelope.ts";
import { runJob } from "../threads/pool.ts";
import { BlockReader } from "./block-reader.ts";
import type { BlockReport, ClauseJob } from "./clause-job.ts";
import { type CorpusOptions, type CorpusTask, tasksOf } from "./corpus-tasks.ts";

/** Below this size, starting threads takes longer than it saves. */
const SMALL_CORPUS_BYTES = 12 << 20;
const SKIPS_SHOWN = 10;

export interface Scan<Own> extends CorpusOptions {
  observers: readonly Choice[];
  /** The job's own setup. */
  own: Own;
  /** Whether clauses need their line in the file, which costs one more pass over the bytes. */
  numbered?: boolean;
}

/** The reports of a corpus's blocks, added up in order. */
class Ledger {
  totals = NO_TOTALS;
  private unframed = 0;
  private skipped = 0;
  private lines = 0;
  private input: Input | undefined;
  private envelope: Envelope | undefined;
  private firstHeader: Envelope["headers"][number] | undefined;

  constructor(private readonly context: Context) {}

  /** Moves on to an input, or to the end, once the one before has proved whole. */
  turnTo(input: Input | undefined): void {
    if (input === this.input) return;
    this.placed(() => this.envelope?.close());
    this.input = input;
    this.envelope = undefined;
    this.lines = 0;
  }

  place(error: VerbclassError): VerbclassError {
    return error.within(this.input!.name, this.lines);
  }

  add(report: BlockReport): void {
    for (const fault of report.skipped) {
      if (this.skipped++ < SKIPS_SHOWN)
        this.context.note(`skipped ${this.place(fromFault({ ...fault, remedy: "" })).message}`);
    }
    this.placed(() => this.passMarks(report));
    this.totals = addTotals(this.totals, report.totals);
    this.unframed += report.unframed;
    this.lines += report.lines;
  }

  summarise(): void {
    const { sentences, tokens, clauses } = this.totals;
    const figure = (value: number) => String(value).replace(/\B(?=(\d{3})+$)/g, ",");
    const share = ((100 * this.unframed) / (clauses || 1)).toFixed(1);
    if (this.skipped > 0) this.context.note(`damaged sentences skipped: ${figure(this.skipped)}`);
    this.context.note(
      `${figure(sentences)} sentences, ${figure(tokens)} tokens, ${figure(clauses)} clauses, ` +
        `of which ${figure(this.unframed)} (${share}%) fit no frame`,
    );
  }

  private passMarks({ marks }: BlockReport): void {
    for (const { record, line } of marks) {
      this.envelope ??= new Envelope("clauses");
      if (record === null) {
        this.envelope.requireOpen(line);
        continue;
      }
      this.envelope.pass(record, line);
      if ("end" in record) this.totals = addTotals(this.totals, { ...NO_TOTALS, ...record.totals, clauses: 0 });
      else {
        this.firstHeader ??= record;
        requireSameSettings(this.firstHeader.settings, record.settings);
      }
    }
  }

  private placed(check: () => void): void {
    try {
      check();
    } catch (error) {
      throw error instanceof VerbclassError ? this.place(error) : error;
    }
  }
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

  async function* tasks(): AsyncGenerator<CorpusTask> {
    const sampler = new BlockReader(true, context);
    for (const input of inputs) {
      try {
        for await (const task of tasksOf(input, scan, scan.numbered ?? false, sampler, context)) {
          pending.push(input);
          yield task;
        }
      } catch (error) {
        throw error instanceof VerbclassError ? error.within(input.name) : error;
      }
    }
  }

  const setup = {
    lang,
    multiwords: scan.multiwords ?? [],
    observers,
    own,
    skipInvalid,
    forcedScheme: scan.scheme !== undefined,
  };
  const small = inputs.length === 1 && Number.isNaN(size) ? await inputs[0]!.isShort() : size < SMALL_CORPUS_BYTES;
  const results = runJob(job, setup, tasks(), context, small);
  const ledger = new Ledger(context);
  try {
    for (;;) {
      const step = await results.next();
      ledger.turnTo(pending.shift());
      if (step.done) {
        ledger.summarise();
        return { totals: ledger.totals, finals: step.value };
      }
      if ("fault" in step.value) throw ledger.place(fromFault(step.value.fault));
      ledger.add(step.value.report);
      scan.onProgress?.(
        inputs.reduce((sum, input) => sum + input.consumed, 0),
        Number.isNaN(size) ? undefined : size,
      );
      yield step.value.output;
    }
  } finally {
    await results.return([]);
  }
}
