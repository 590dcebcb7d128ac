import { type Fault, toFault } from "../base/errors.ts";
import type { Sentence } from "../corpus/sentence/sentence.ts";
import { defineJob, type Job } from "../corpus/threads/job.ts";
import { asBuffer } from "../io/blocks.ts";
import { type Choice, nameOf } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import { createPlugin } from "../plugins/registry.ts";
import type { Clause, ClausePlace } from "../records/clause.ts";
import {
  type End,
  type Header,
  isEnvelope,
  malformed,
  NO_TOTALS,
  parseRecord,
  type Totals,
} from "../records/envelope.ts";
import { isClause } from "../records/schemas.ts";
import { batchTotals } from "./batches.ts";
import { BlockReader } from "./block-reader.ts";
import type { Bundle } from "./bundles.ts";
import type { CorpusTask, ParserTask, StoredTask } from "./corpus-tasks.ts";
import { Extractor, type ExtractorSetup } from "./extractor.ts";
import { Transformer } from "./transformer.ts";
import { noteUnknownTags } from "./verbless-input.ts";

/** What one thread does with the clauses of a corpus. */
export interface ClauseConsumer<Output, Final> {
  /** Is told of each task before its clauses. */
  begin?(task: CorpusTask): void;
  /** Whether `take` would ignore a clause. A store that is read by verb then spares the decoding, and the counting. */
  skips?: ((place: ClausePlace) => boolean) | undefined;
  /** The clause's `sentence` lasts only for this call; see `detach`. */
  take(clause: Clause): void;
  /** Sees each sentence of parser output, after its clauses. */
  visit?(sentence: Sentence): void;
  /** What came of the block just read. */
  flush?(): Output;
  /** What came of all this thread's blocks. */
  finish?(): Final;
}

export interface ClauseSetup<Own> extends ExtractorSetup {
  /** The clause transforms that are still to be applied. */
  transforms: readonly Choice[];
  /** From a store, the clauses of these lemmas alone are read. Any other input gives all its clauses. */
  lemmas?: readonly string[] | undefined;
  /** What the job's consumer is started with. */
  own: Own;
}

/** What a thread found in one block. The `Ledger` adds these up. */
export class BlockReport {
  lines = 0;
  totals: Totals = { ...NO_TOTALS };
  /** Clauses that fit no frame. */
  unframed = 0;
  /** The names that clause transforms gave to verbs. */
  names: string[] = [];
  /** The unknown tags of the sentences before the block's first clause. They explain an input without clauses. */
  unknownTags: string[] = [];
  skipped: Fault[] = [];
  /** In a block of clause records: its headers and ends and, as `null`, the first of each run of clauses. */
  marks: { record: Header | End | null; line: number }[] = [];
}

/** What came of a bundle of tasks. After a fault, the reports are those of the tasks before the faulty one. */
export type BlockResult<Output> = { reports: BlockReport[] } & ({ output: Output } | { fault: Fault });
export type ClauseJob<Own, Output, Final> = Job<ClauseSetup<Own>, Bundle, BlockResult<Output>, Final>;

/** The code that reads stores is loaded only when one is read. */
type Segments = typeof import("../store/segment.ts");

/** Turns each task of one thread into clauses, whatever form the corpus has, and hands them to a consumer. */
export class ClauseReader {
  segments: Segments | undefined;
  private report = new BlockReport();
  private readonly transformer: Transformer | undefined;
  private parsing: { reader: BlockReader; extractor: Extractor } | undefined;

  constructor(
    private readonly setup: ClauseSetup<unknown>,
    private readonly consumer: ClauseConsumer<unknown, unknown>,
    private readonly context: Context,
  ) {
    const { transforms, options } = setup;
    this.transformer = transforms.length > 0 ? new Transformer(transforms, options, context) : undefined;
  }

  read(task: CorpusTask): BlockReport {
    this.report = new BlockReport();
    this.consumer.begin?.(task);
    if ("syntax" in task) this.readParserOutput(task);
    else if ("segment" in task) this.readSegment(task);
    else if ("records" in task) this.readRecords(task.records);
    else {
      Object.assign(this.report.totals, batchTotals(task.clauses), { clauses: 0 });
      for (const clause of task.clauses) this.take(clause);
    }
    this.report.names = [...(this.transformer?.names ?? [])];
    this.transformer?.names.clear();
    return this.report;
  }

  private readonly take = (given: Clause): void => {
    const counts = given.onlyFor === undefined;
    const clause = counts && this.transformer ? this.transformer.apply(given) : given;
    if (!clause) return;
    if (counts) this.report.totals.clauses++;
    if (counts && clause.frames.length === 0 && clause.construction !== "attributive") this.report.unframed++;
    this.consumer.take(clause);
  };

  private readParserOutput({ block, syntax, scheme, file, linesBefore }: ParserTask): void {
    const { setup, context, consumer, report, take } = this;
    if (!this.parsing) {
      const reader = new BlockReader(setup.options.skipInvalid, context);
      this.parsing = { reader, extractor: new Extractor(reader.sentence, setup, context) };
    }
    const { reader, extractor } = this.parsing;
    const { sentence } = reader;
    sentence.file = file;
    sentence.linesBefore = linesBefore;
    const visit = () => {
      extractor.extract(scheme, take);
      report.totals.sentences++;
      report.totals.tokens += sentence.length;
      if (report.totals.clauses === 0) noteUnknownTags(sentence, report.unknownTags);
      consumer.visit?.(sentence);
    };
    Object.assign(report, reader.read(block, syntax, visit));
  }

  private readSegment({ store, segment: name, byLemma, size }: StoredTask): void {
    const { options, observers, tables, lemmas } = this.setup;
    const segment = new this.segments!.Segment(store, name, byLemma);
    const wanted = segment.sentencesIn(options.where ?? []);
    if (!lemmas) Object.assign(this.report.totals, size ?? segment.sizeOf(wanted));
    if (!lemmas && !size && this.report.totals.sentences === 0) return;
    const counters = tables.filter((table) => this.context.registry.find("counter", table)?.occurrences).map(nameOf);
    const unstored = observers
      .filter((choice) => this.context.registry.find("observer", choice)?.clauseAlone)
      .map((choice) => ({ name: nameOf(choice), observe: createPlugin("observer", choice, this.context) }));
    segment.forEachClause(
      {
        lemmas,
        observers: observers.map(nameOf),
        occurrences: counters.length > 0,
        wanted,
        skips: this.consumer.skips,
      },
      (clause) => {
        for (const { name, observe } of unstored) clause.observations[name] ??= observe(clause, undefined as never);
        if (clause.onlyFor === undefined || counters.includes(clause.onlyFor)) this.take(clause);
      },
    );
  }

  private readRecords(bytes: Uint8Array): void {
    const { report } = this;
    const buffer = asBuffer(bytes);
    for (let start = 0, end = 0; start < buffer.length; start = end) {
      end = buffer.indexOf(10, start) + 1 || buffer.length;
      const line = ++report.lines;
      const text = buffer.toString("utf8", start, end);
      if (text.trim() === "") continue;
      const record = parseRecord(text, line);
      if (isEnvelope(record)) report.marks.push({ record, line });
      else {
        if (report.marks.at(-1)?.record !== null) report.marks.push({ record: null, line });
        if (!isClause(record)) throw malformed("clause", line);
        this.take(record as unknown as Clause);
      }
    }
  }
}

/** Defines a job that sees every clause of a corpus, whether it is given as parser output or as clauses. */
export function defineClauseJob<Own, Output = undefined, Final = undefined>(job: {
  name: string;
  summary: string;
  start(own: Own, context: Context): ClauseConsumer<Output, Final> | Promise<ClauseConsumer<Output, Final>>;
}): ClauseJob<Own, Output, Final> {
  return defineJob({
    ...job,
    async start(setup: ClauseSetup<Own>, context) {
      const consumer = await job.start(setup.own, context);
      const reader = new ClauseReader(setup, consumer, context);
      return {
        async run(bundle: Bundle): Promise<BlockResult<Output>> {
          if ("segment" in bundle) reader.segments ??= await import("../store/segment.ts");
          const reports: BlockReport[] = [];
          try {
            for (const task of [bundle, ...(bundle.followers ?? [])]) reports.push(reader.read(task));
            return { reports, output: consumer.flush?.() as Output };
          } catch (error) {
            // A fault in `flush` is blamed on the last task.
            return { reports: reports.slice(0, bundle.followers?.length ?? 0), fault: toFault(error) };
          }
        },
        borrows: true,
        finish: () => consumer.finish?.() as Final,
      };
    },
  });
}
