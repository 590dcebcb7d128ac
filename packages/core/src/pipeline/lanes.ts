// Deals the tasks of a corpus out to lanes, each of which becomes a segment. The bounds depend on the input alone.
import { crc32 } from "node:zlib";
import type { Input } from "../io/input.ts";
import type { CorpusTask } from "./corpus-tasks.ts";

/** A segment is held in memory while it is written, and a query for one verb visits every segment. */
const SEGMENT_BYTES = 64 << 20;
/** A task of a tiny file counts as this large, and a clause object as this. */
const LEAST_TASK_BYTES = 8 << 10;
const CLAUSE_BYTES = 600;

type Tasks = AsyncIterable<[Input, CorpusTask]>;

export class Lanes {
  /** By the number of an input of parser output: the size and checksum of what has been read of it. */
  private readonly contents = new Map<number, { bytes: number; checksum: number }>();

  /** @param next The number of the next lane. */
  constructor(public next: number) {}

  contentOf(input: number): string | undefined {
    const content = this.contents.get(input);
    return content && `${content.bytes}/${content.checksum.toString(16)}`;
  }

  readonly deal = (tasks: Tasks): Tasks => this.dealt(tasks);

  private async *dealt(tasks: Tasks): AsyncGenerator<[Input, CorpusTask]> {
    // Each task waits for the next, which tells whether it is the last.
    let held: [Input, CorpusTask] | undefined;
    let [number, bytes] = [-1, 0];
    const release = (ends: boolean): [Input, CorpusTask] => {
      const [input, task] = held!;
      held = undefined;
      const lane = { number: this.next, ends, input: number };
      if (ends) [this.next, bytes] = [this.next + 1, 0];
      return [input, { ...task, lane, ...("file" in task && { file: input.shortName }) }];
    };
    try {
      for await (const [input, task] of tasks) {
        const isNew = held?.[0] !== input;
        if (held) yield release(bytes >= SEGMENT_BYTES);
        if (isNew) number++;
        held = [input, task];
        bytes += Math.max(LEAST_TASK_BYTES, this.measure(task, number));
      }
    } catch (error) {
      if (held) yield release(false);
      throw error;
    }
    if (held) yield release(true);
  }

  private measure(task: CorpusTask, input: number): number {
    if ("records" in task) return task.records.length;
    if (!("block" in task)) return "clauses" in task ? CLAUSE_BYTES * task.clauses.length : 0;
    const { bytes = 0, checksum = 0 } = this.contents.get(input) ?? {};
    const own = task.block.bytes;
    this.contents.set(input, { bytes: bytes + own.length, checksum: crc32(own, checksum) });
    return own.length;
  }
}
