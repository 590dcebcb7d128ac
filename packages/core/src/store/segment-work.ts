// What a thread does for `index`: it fills segments from a corpus.
import { basename } from "node:path/win32";
import { scramble } from "../base/random.ts";
import { type Clause, type Provenance, sentenceName } from "../records/clause.ts";
import { type PlacedSegment, writeSegment } from "./draft.ts";
import { Annotator, type MetadataTable } from "./metadata-table.ts";
import type { Observers } from "./schema.ts";
import { SegmentWriter } from "./segment-writer.ts";

export interface IndexSetup {
  /** The folder of the draft. */
  draft: string;
  observers: Observers;
  table: MetadataTable | undefined;
}

/** Where a task belongs. All tasks of a lane go to one thread, which makes one segment of them. */
export interface Lane {
  number: number;
  /** Whether the task is the lane's last. */
  ends: boolean;
  /** The number of the task's input. */
  input: number;
}

type Place = Pick<Provenance, "line" | "ordinal">;

/** Consecutive sentences of a segment that come from one file. */
export interface Run {
  input: number;
  /** The file as the sentences named it, and as the store does. */
  given: string;
  name: string;
  sentences: number;
  lacksIds: boolean;
  wording: number;
  first: Place;
  last: Place;
}

export interface Written {
  segment: PlacedSegment;
  /** The rows of the table of metadata that applied. */
  used: string[];
}

export function comesAfter(place: Place, other: Place): boolean {
  return (place.line - other.line || (place.ordinal ?? 1) - (other.ordinal ?? 1)) > 0;
}

/** Clause records name their files as `extract` was given them, and a store keeps no path that leads out of a corpus. */
function storedName(file: string): string {
  return /^([a-z]:)?[\\/]|(^|[\\/])\.\.[\\/]/i.test(file) ? basename(file) : file;
}

/** A sentence as it is stored. Every field is read once here, since a sentence that is being parsed works them out. */
function stored(sentence: Provenance, file: string, annotator: Annotator | undefined): Provenance {
  const { text, id, line = 0, ordinal = 1, length, hash } = sentence;
  const metadata = annotator ? annotator.metadataOf(sentence, file) : sentence.metadata;
  return { text, id, file, line, ordinal: ordinal > 1 ? ordinal : undefined, length, hash, metadata };
}

/** The consumer of the job `index`. Sentences get their usual names, which are changed later where they clash. */
export class SegmentFiller {
  private readonly writer: SegmentWriter;
  private runs: Run[] = [];
  private readonly annotator: Annotator | undefined;
  private lane!: Lane;
  private isParsing = false;
  /** The sentence that was added last, as long as more of its clauses may come. */
  private open: Provenance | undefined;

  constructor(private readonly setup: IndexSetup) {
    this.writer = new SegmentWriter(setup.observers);
    this.annotator = setup.table && new Annotator(setup.table);
  }

  begin(task: { lane?: Lane }): void {
    this.lane = task.lane!;
    this.isParsing = "syntax" in task;
  }

  take(clause: Clause): void {
    if (!this.open || !(this.isParsing || this.continues(this.open, clause.sentence))) {
      const run = this.addSentence(clause.sentence);
      run.wording = (run.wording + scramble(this.open!.hash ^ this.open!.line)) % 2 ** 48;
    }
    this.writer.addClause(clause);
  }

  visit(sentence: Provenance): void {
    if (!this.open) this.addSentence(sentence);
    this.open = undefined;
  }

  flush(): (Written & { runs: Run[] }) | undefined {
    const { writer, runs, lane, setup } = this;
    if (!lane.ends || writer.sentences === 0) return undefined;
    const segment = writeSegment(writer.encode(), writer.sentences, setup.draft, lane.number);
    writer.clear();
    this.runs = [];
    this.open = undefined;
    return { segment, runs, used: this.annotator?.takeUsed() ?? [] };
  }

  /** Whether a clause record belongs to the same sentence as the one before it. */
  private continues(open: Provenance, { file = "", line = 0, ordinal = 1, id, text }: Provenance): boolean {
    const { given, input } = this.runs.at(-1)!;
    const samePlace =
      input === this.lane.input && file === given && line === open.line && ordinal === (open.ordinal ?? 1);
    return samePlace && id === open.id && text === open.text;
  }

  private addSentence(given: Provenance): Run {
    const { file = "" } = given;
    const { input } = this.lane;
    let run = this.runs.at(-1);
    const name = run?.given === file ? run.name : storedName(file);
    const sentence = stored(given, name, this.annotator);
    // Among clause records, a place that goes back is the start of another file of the same name.
    if (run?.input !== input || run.given !== file || !(this.isParsing || comesAfter(sentence, run.last))) {
      const first = { line: sentence.line, ordinal: sentence.ordinal };
      run = { input, given: file, name, sentences: 0, lacksIds: false, wording: 0, first, last: first };
      this.runs.push(run);
    }
    run.sentences++;
    run.lacksIds ||= sentence.id === undefined;
    run.last = sentence;
    this.writer.addSentence(sentence, sentenceName(sentence));
    this.open = sentence;
    return run;
  }
}
