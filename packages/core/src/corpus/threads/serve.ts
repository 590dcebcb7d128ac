import { parentPort, workerData } from "node:worker_threads";
import { type Fault, toFault } from "../../base/errors.ts";
import { COPIED_BYTES, recycle, surplus } from "../../io/block-memory.ts";
import { createPlugin, type Registry } from "../../plugins/registry.ts";

export interface ThreadStart {
  job: string;
  setup: unknown;
  modules: readonly string[];
  seed: number;
  wordnet: readonly string[];
}

export type Question = { task: unknown } | { finish: true };
export type Reply = { value: unknown; spent: ArrayBuffer[] } | { fault: Fault };

/** The memory of the typed arrays in a message, down to a few levels, so that it moves instead of being copied. */
export function movable(value: unknown, depth = 3, found = new Set<ArrayBuffer>()): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) {
    // Small buffers share a pool, which must stay where it is.
    if (value.buffer instanceof ArrayBuffer && value.byteLength > COPIED_BYTES) found.add(value.buffer);
  } else if (depth > 0 && value?.constructor === Object) {
    for (const part of Object.values(value as object)) movable(part, depth - 1, found);
  }
  return [...found];
}

/** The body of a worker thread: answers each request in turn. */
export function serveJobs(registry: Registry): void {
  const port = parentPort!;
  const { job, setup, modules, seed, wordnet } = workerData as ThreadStart;
  const share = (async () => {
    for (const module of modules) await registry.load(module);
    return createPlugin("job", job, { registry, jobs: 1, seed, wordnet, note: () => {} })(setup as never);
  })();
  let turn: Promise<unknown> = share.catch(() => {});
  port.on("message", (request: Question) => {
    turn = turn.then(async () => {
      try {
        const value = "task" in request ? await (await share).run(request.task as never) : (await share).finish?.();
        // Memory left to this thread's collector would cost a full collection for every few dozen blocks.
        if ((await share).borrows) recycle(movable(request));
        const spent = surplus();
        port.postMessage({ value, spent } satisfies Reply, [...movable(value), ...spent]);
      } catch (error) {
        port.postMessage({ fault: toFault(error) } satisfies Reply);
      }
    });
  });
}
