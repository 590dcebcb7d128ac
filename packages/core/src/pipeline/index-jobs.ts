// The jobs that write a store. Their code is loaded only when one of them starts.
import { defineJob } from "../corpus/threads/job.ts";
import type { IndexSetup, Rewriting } from "../store/segment-work.ts";
import { defineClauseJob } from "./clause-job.ts";

export const indexJob = defineClauseJob({
  name: "index",
  summary: "Writes the clauses and sentences of a corpus as the segments of a store",
  start: async (setup: IndexSetup) => new (await import("../store/segment-work.ts")).SegmentFiller(setup),
});

export const rewriteJob = defineJob({
  name: "rewrite-segments",
  summary: "Gives the sentences of a store other names or further metadata",
  async start(setup: IndexSetup) {
    const { rewriteSegment } = await import("../store/segment-work.ts");
    return { run: (task: Rewriting) => rewriteSegment(task, setup) };
  },
});
