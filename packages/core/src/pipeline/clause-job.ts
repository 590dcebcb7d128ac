import { type Fault, toFault } from "../base/errors.ts";
import type { Sentence } from "../corpus/sentence/sentence.ts";
import { defineJob, type Job } from "../corpus/threads/job.ts";
import { asBuffer } from "../io/blocks.ts";
import type { Choice } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import type { Clause, Slot } from "../records/clause.ts";
import {
  type End,
  type Header,
  isEnvelope,
  malformed,
  NO_TOTALS,
  parseRecord,
  type Totals,
} from "../records/envelope.ts";
import { BlockReader } from "./block-reader.ts";
import type { CorpusTask } from "./corpus-tasks.ts";
import { Extractor } from "./extractor.ts";
import type { Multiword } from "./multiwords.ts";
import { REFLEXIVE_SUFFIX } from "./reflexives.ts";
import { noteUnknownTags } from "./verbless-input.ts";

/** What one thread does with the clauses of a corpus. */
export interface ClauseConsumer<Output, Final> {
  /** The clause's `sentence` lasts only for this call; see `detach`. */
  take(clause: Clause): void;
  /** Sees each sentence of parser output, after its clauses. */
  visit?(sentence: Sentence): void;
  /** What came of the block just read. */
  flush?(): Output;
  /** What came of all this thread's blocks. */
  finish?(): Final;
}

export interface ClauseSetup<Own> {
  lang: Choice;
  observers: readonly Choice[];
  multiwords: readonly Multiword[];
  reflexives: boolean;
  forcedScheme: boolean;
  skipInvalid: boolean;
  own: Own;
}

export interface BlockReport {
  lines: number;
  totals: Totals;
  /** Clauses that fit no frame. */
  unframed: number;
  /** The multi-word verbs that have a clause. */
  units: string[];
  /** The unknown tags of the sentences before the block's first clause. They explain an input without clauses. */
  unknownTags: string[];
  skipped: Fault[];
  /** In a block of clause records: its headers and ends and, as `null`, the first of each run of clauses. */
  marks: { record: Header | End | null; line: number }[];
}

export type BlockResult<Output> = { report: BlockReport; output: Output } | { fault: Fault };
export type ClauseJob<Own, Output, Final> = Job<ClauseSetup<Own>, CorpusTask, BlockResult<Output>, Final>;

/** Defines a job that sees every clause of a corpus, whether it is given as parser output or as clause records. */
export function defineClauseJob<Own, Output = undefined, Final = undefined>(job: {
  name: string;
  summary: string;
  start(own: Own, context: Context): ClauseConsumer<Output, Final>;
}): ClauseJob<Own, Output, Final> {
  return defineJob({
    ...job,
    start({ lang, observers, multiwords, reflexives, forcedScheme, skipInvalid, own }: ClauseSetup<Own>, context) {
      const consumer = job.start(own, context);
      const reader = new BlockReader(skipInvalid, context);
      const { sentence } = reader;
      let extractor: Extractor | undefined;
      let report: BlockReport;
      let scheme: Choice;

      const units = new Map(
        multiwords.flatMap(({ verb }) => [
          [verb, verb],
          [verb + REFLEXIVE_SUFFIX, verb],
        ]),
      );
      const take = (clause: Clause) => {
        report.totals.clauses++;
        if (clause.frames.length === 0 && clause.construction !== "attributive") report.unframed++;
        if (units.size > 0 && units.has(clause.verb)) report.units.push(units.get(clause.verb)!);
        consumer.take(clause);
      };
      const visit = () => {
        extractor ??= new Extractor(sentence, lang, observers, context, multiwords, reflexives);
        extractor.extract(scheme, forcedScheme, take);
        report.totals.sentences++;
        report.totals.tokens += sentence.length;
        if (report.totals.clauses === 0) noteUnknownTags(sentence, report.unknownTags);
        consumer.visit?.(sentence);
      };

      return {
        run(task: CorpusTask): BlockResult<Output> {
          report = {
            lines: 0,
            totals: { ...NO_TOTALS },
            unframed: 0,
            units: [],
            unknownTags: [],
            skipped: [],
            marks: [],
          };
          scheme = task.scheme;
          sentence.file = task.file;
          sentence.linesBefore = task.linesBefore;
          try {
            if (task.syntax) Object.assign(report, reader.read(task.block, task.syntax, visit));
            else readClauseRecords(task.block.bytes, report, take);
            return { report, output: consumer.flush?.() as Output };
          } catch (error) {
            return { fault: toFault(error) };
          }
        },
        borrows: true,
        finish: () => consumer.finish?.() as Final,
      };
    },
  });
}

function readClauseRecords(bytes: Uint8Array, report: BlockReport, take: (clause: Clause) => void): void {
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
      take(record);
    }
  }
}

const isText = (value: unknown) => typeof value === "string";
const isTextList = (value: unknown) => Array.isArray(value) && value.every(isText);

function isSlot(slot: Slot | null): boolean {
  if (!slot) return false;
  const { preposition = "", case: inCase = "", head = "", filler = "" } = slot;
  return isText(slot.function) && isText(preposition) && isText(inCase) && isText(head) && isText(filler);
}

function isClause(record: object): record is Clause {
  const { verb, form, construction, slots, frames, auxiliaries, observations, sentence } = record as Partial<Clause>;
  if (!observations || !Array.isArray(slots) || !slots.every(isSlot)) return false;
  const lists = isTextList(frames) && isTextList(auxiliaries) && Object.values(observations).every(isTextList);
  return lists && isText(verb) && isText(form) && isText(construction) && isText(sentence?.text);
}
