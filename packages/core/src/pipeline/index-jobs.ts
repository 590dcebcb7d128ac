// The jobs that write a store. Their code is loaded only when one of them starts.
import { defineJob } from "../corpus/threads/job.ts";
import type { Rewriting } from "../store/segment-rewrite.ts";
import type { IndexSetup } from "../store/segment-work.ts";
import { defineClauseJob } from "./clause-job.ts";
import { type CountSetup, startTallying } from "./count.ts";

export const indexJob = defineClauseJob({
  name: "index",
  summary: "Writes the clauses and sentences of a corpus as the segments of a store, and counts them on the way",
  async start({ store, counting }: { store: IndexSetup; counting: CountSetup | undefined }, context) {
    const filler = new (await import("../store/segment-work.ts")).SegmentFiller(store);
    const tallying = counting && startTallying(counting, context);
    return {
      begin: (task) => filler.begin(task),
      take(clause) {
        filler.take(clause);
        tallying?.take(clause);
      },
      visit: (sentence) => filler.visit(sentence),
      flush: () => ({ written: filler.flush(), tallies: tallying?.flush?.() }),
    };
  },
});

export const rewriteJob = defineJob({
  name: "rewrite-segments",
  summary: "Gives the sentences of a store other names or further metadata",
  async start(setup: IndexSetup) {
    const { rewriteSegment } = await import("../store/segment-rewrite.ts");
    return { run: (task: Rewriting) => rewriteSegment(task, setup) };
  },
});
