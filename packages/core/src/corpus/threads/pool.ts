import { Worker } from "node:worker_threads";
import { causeOf, fromFault, VerbclassError } from "../../base/errors.ts";
import { keepSpare, recycle } from "../../io/block-memory.ts";
import type { Context } from "../../plugins/plugin.ts";
import type { Job } from "./job.ts";
import { movable, type Question, type Reply, type ThreadStart } from "./serve.ts";

/** Tasks under way per thread: enough that none waits while an earlier result is due from another. */
const TASKS_PER_THREAD = 6;

/** How tasks are dealt out to threads. */
export interface Dealing<Task> {
  /** Tasks under way for each thread. */
  ahead?: number | undefined;
  /** Tasks of the same lane go to the same thread. By default each task is a lane of its own. */
  laneOf?: ((task: Task) => number | undefined) | undefined;
}

/** What a clause needs dies with it, so a small young generation will do, and it leaves the cache to the words. */
const LIMITS = { codeRangeSizeMb: 32, maxYoungGenerationSizeMb: 12 };

class Thread {
  readonly waiting: { resolve(value: unknown): void; reject(error: unknown): void }[] = [];
  readonly worker: Worker;
  private failure: VerbclassError | undefined;

  constructor(entry: URL, workerData: ThreadStart) {
    this.worker = new Worker(entry, { workerData, execArgv: [], resourceLimits: LIMITS });
    this.worker.on("message", (reply: Reply) => {
      const asker = this.waiting.shift();
      if ("fault" in reply) return asker?.reject(fromFault(reply.fault));
      recycle(reply.spent);
      asker?.resolve(reply.value);
    });
    this.worker.on("error", (error) => this.fail(causeOf(error)));
    this.worker.on("exit", (code) => this.fail(`exit code ${code}`));
  }

  ask<Value>(request: Question): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.worker.postMessage(request, movable(request));
      this.waiting.push({ resolve, reject });
    });
  }

  private fail(cause: string): void {
    this.failure ??= new VerbclassError(`a worker thread crashed (${cause})`, "Run with --jobs 1 to see more");
    for (const asker of this.waiting.splice(0)) asker.reject(this.failure);
  }
}

/**
 * Runs a job's tasks on threads, yields their results in task order, and returns what each thread gathered.
 * Threads keep state between tasks, which general worker pools do not let one collect.
 * Large typed arrays in tasks and results are moved, not copied.
 */
export async function* runJob<Setup, Task, Result, Final>(
  job: Job<Setup, Task, Result, Final>,
  setup: Setup,
  tasks: AsyncIterable<Task> | Iterable<Task>,
  context: Context,
  /** Work on this thread whatever the number of tasks, as is quicker for a small input. */
  small = false,
  { ahead = TASKS_PER_THREAD, laneOf }: Dealing<Task> = {},
): AsyncGenerator<Result, Final[]> {
  const { registry, jobs, seed, wordnet } = context;
  const entry = registry.workerEntry;
  if (small || jobs === 1 || !entry) {
    const share = await job.create({}, context)(setup);
    for await (const task of tasks) {
      yield await share.run(task);
      if (share.borrows) recycle(movable(task));
    }
    return share.finish ? [share.finish()] : [];
  }
  const threads: Thread[] = [];
  const due: Promise<Result>[] = [];
  const byLane = new Map<number | undefined, Thread>();
  const letGo = keepSpare(Math.ceil(jobs * ahead));
  try {
    for await (const task of tasks) {
      const lane = laneOf?.(task);
      if (lane === undefined || !byLane.has(lane)) {
        if (threads.length < jobs) {
          threads.push(new Thread(entry, { job: job.name, setup, modules: registry.modules, seed, wordnet }));
        }
        byLane.set(
          lane,
          threads.reduce((a, b) => (b.waiting.length < a.waiting.length ? b : a)),
        );
      }
      const result = byLane.get(lane)!.ask<Result>({ task });
      // A failure is thrown when its turn comes.
      result.catch(() => {});
      if (due.push(result) >= jobs * ahead) yield await due.shift()!;
    }
    for (const result of due) yield await result;
    return await Promise.all(threads.map((thread) => thread.ask<Final>({ finish: true })));
  } finally {
    letGo();
    for (const { worker } of threads) void worker.terminate();
  }
}

/** Runs a generator to its end and returns its return value. `take` is given all that it yields. */
export async function drain<Value, Final>(
  generator: AsyncGenerator<Value, Final>,
  take: (value: Value) => void = () => {},
): Promise<Final> {
  try {
    for (;;) {
      const step = await generator.next();
      if (step.done) return step.value;
      take(step.value);
    }
  } finally {
    await generator.return(undefined as Final);
  }
}
