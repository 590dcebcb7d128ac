import { COPIED_BYTES } from "../io/block-memory.ts";
import type { CorpusTask } from "./corpus-tasks.ts";

/** A task, with the tasks of the small files that follow it. A thread reads them all and answers once. */
export type Bundle = CorpusTask & { followers?: CorpusTask[] };

const MOST_FOLLOWERS = 255;
const MOST_BYTES = 8 * COPIED_BYTES;

/** The size of a task that may travel with others. A task of a store's lane is answered by itself. */
function smallSize(task: CorpusTask): number | undefined {
  return "block" in task && !task.lane && task.block.bytes.length <= COPIED_BYTES ? task.block.bytes.length : undefined;
}

/** Joins runs of small tasks, because a message to a thread costs more than reading a sentence does. */
export async function* bundled(tasks: AsyncIterable<CorpusTask>): AsyncGenerator<Bundle> {
  let held: CorpusTask[] = [];
  let bytes = 0;
  let file: string | undefined;
  function release(): Bundle {
    const [first, ...followers] = held;
    [held, bytes] = [[], 0];
    return { ...first, followers };
  }
  for await (const task of tasks) {
    // Only a file's first block waits for company. Later ones may be slow to come, and would hold back a fault.
    const own = "file" in task ? task.file : undefined;
    const size = own === file ? undefined : smallSize(task);
    file = own;
    if (size === undefined) {
      if (held.length > 0) yield release();
      yield task;
      continue;
    }
    bytes += size;
    if (held.push(task) > MOST_FOLLOWERS || bytes > MOST_BYTES) yield release();
  }
  if (held.length > 0) yield release();
}
