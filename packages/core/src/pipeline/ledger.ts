import { fromFault, nameSome, VerbclassError } from "../base/errors.ts";
import type { Input } from "../io/input.ts";
import type { Context } from "../plugins/plugin.ts";
import { addTotals } from "../records/counts/counts.ts";
import { Envelope, NO_TOTALS, type Totals } from "../records/envelope.ts";
import { type Learned, requireSameSettings, sharedLearning } from "../records/settings.ts";
import type { BlockReport } from "./clause-job.ts";
import { refuseVerbless } from "./verbless-input.ts";

const SKIPS_SHOWN = 10;

/** The reports of a corpus's blocks, added up in order. */
export class Ledger {
  totals = NO_TOTALS;
  /** What the streams of clauses bring along from their store, if they all bring the same. */
  learned: Learned | undefined;
  private unframed = 0;
  private skipped = 0;
  private lines = 0;
  private unknownTags: string[] = [];
  private firstSkipped = "";
  private earlierBytes = 0;
  private earlierTotals = NO_TOTALS;
  private readonly skippedIn = new Map<string, number>();
  private input: Input | undefined;
  private envelope: Envelope | undefined;
  private firstHeader: Envelope["headers"][number] | undefined;

  constructor(private readonly context: Context) {}

  /** Bytes read so far, before decompression. */
  get bytes(): number {
    return this.earlierBytes + (this.input?.consumed ?? 0);
  }

  /** Moves on to an input, or to the end, once the one before has proved whole. */
  turnTo(input: Input | undefined): void {
    if (input === this.input) return;
    this.placed(() => (this.envelope ? this.envelope.close() : this.requireVerbs()));
    this.earlierBytes = this.bytes;
    this.earlierTotals = this.totals;
    this.input = input;
    this.envelope = undefined;
    this.lines = 0;
    this.unknownTags = [];
  }

  place(error: VerbclassError): VerbclassError {
    return error.within(this.input!.name, this.lines);
  }

  /** The same for an error that names its file, which need not have given any block yet. */
  placeNext(error: VerbclassError): VerbclassError {
    return this.input && error.place.file === this.input.name ? this.place(error) : error;
  }

  /** Adds the report of the next block, and returns by how much the totals have grown. */
  add(report: BlockReport): Totals {
    const before = this.totals;
    const { name } = this.input!;
    for (const fault of report.skipped) {
      this.skippedIn.set(name, (this.skippedIn.get(name) ?? 0) + 1);
      this.firstSkipped ||= fault.problem;
      if (this.skipped++ < SKIPS_SHOWN)
        this.context.note(`skipped ${this.place(fromFault({ ...fault, remedy: "" })).message}`);
    }
    this.placed(() => this.passMarks(report));
    this.totals = addTotals(this.totals, report.totals);
    if (this.unknownTags.length < report.unknownTags.length) this.unknownTags = report.unknownTags;
    this.unframed += report.unframed;
    this.lines += report.lines;
    const grown = (unit: keyof Totals) => this.totals[unit] - before[unit];
    return { sentences: grown("sentences"), tokens: grown("tokens"), clauses: grown("clauses") };
  }

  summarise(): void {
    const { sentences, tokens, clauses } = this.totals;
    const figure = (value: number) => String(value).replace(/\B(?=(\d{3})+$)/g, ",");
    const amount = (value: number, noun: string) => `${figure(value)} ${noun}${value === 1 ? "" : "s"}`;
    const share = ((100 * this.unframed) / (clauses || 1)).toFixed(1);
    if (this.skipped > 0 && sentences === 0) {
      throw new VerbclassError(
        `all ${figure(this.skipped)} sentences are damaged (first: ${this.firstSkipped})`,
        "Leave out --skip-invalid to see where",
      );
    }
    if (this.skipped > 0) {
      const where = [...this.skippedIn].map(([file, count]) => `${figure(count)} in ${file}`);
      this.context.note(`damaged sentences skipped: ${figure(this.skipped)} (${nameSome(where)})`);
    }
    this.context.note(
      `${amount(sentences, "sentence")}, ${amount(tokens, "token")}, ${amount(clauses, "clause")}, ` +
        `of which ${figure(this.unframed)} (${share}%) fit no frame`,
    );
  }

  private requireVerbs(): void {
    const tokens = this.totals.tokens - this.earlierTotals.tokens;
    if (this.totals.clauses === this.earlierTotals.clauses) refuseVerbless(tokens, this.unknownTags);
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
        this.learned = sharedLearning([this.firstHeader ? this : record.settings, record.settings]);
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
