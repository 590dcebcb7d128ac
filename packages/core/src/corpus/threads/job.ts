import type { Context, PluginOf } from "../../plugins/plugin.ts";

/** One thread's share of a job. Everything that goes in or out must survive structured cloning. */
export interface Share<Task, Result, Final> {
  run(task: Task): Result | Promise<Result>;
  /** What the thread has gathered over all its tasks. */
  finish?(): Final;
  /** Set if `run` keeps none of a task's typed arrays, so that their memory can be used again. */
  readonly borrows?: boolean;
}

/** Work that can be spread over threads. It is a plugin so that each thread can find it by name. */
export interface Job<Setup = never, Task = never, Result = unknown, Final = unknown>
  extends PluginOf<"job", (setup: Setup) => Share<Task, Result, Final> | Promise<Share<Task, Result, Final>>> {}

export function defineJob<Setup, Task, Result, Final = undefined>(job: {
  name: string;
  summary: string;
  start(setup: Setup, context: Context): Share<Task, Result, Final> | Promise<Share<Task, Result, Final>>;
}): Job<Setup, Task, Result, Final> {
  return {
    kind: "job",
    name: job.name,
    summary: job.summary,
    create: (_, context) => (setup) => job.start(setup, context),
  };
}
