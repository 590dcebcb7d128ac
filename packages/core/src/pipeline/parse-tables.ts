// Parses the tables of a counts file on several threads, ahead of the steps that would parse them one by one.
import { VerbclassError } from "../base/errors.ts";
import { defineJob } from "../corpus/threads/job.ts";
import { runJob } from "../corpus/threads/pool.ts";
import type { Context } from "../plugins/plugin.ts";
import type { Counts } from "../records/counts/counts.ts";
import { Table, type TableData } from "../records/counts/table.ts";
import { StoredTable } from "../records/table-collector.ts";
import { parseRuns, type Run } from "../records/table-parser.ts";

/** Below this many bytes in all, starting threads takes longer than it saves. */
const LEAST_BYTES = 24 << 20;

interface TableTask {
  runs: readonly Run[];
  lane: number;
}

export const parseTablesJob = defineJob({
  name: "parse-tables",
  summary: "Parses stored tables of counts",
  start: (_: undefined) => ({
    run({ runs }: TableTask): TableData | undefined {
      try {
        return parseRuns(runs).build().data;
      } catch (error) {
        // A damaged table is reported by the step that reads it, so that the threads make no difference.
        if (error instanceof VerbclassError) return undefined;
        throw error;
      }
    },
  }),
});

/** Parses those of the named tables that are still text. Each goes to one thread, so there is nothing to add up. */
export async function parseTables(counts: Counts, names: readonly string[], context: Context): Promise<void> {
  const tables = [...counts.sources]
    .flatMap(([name, table]) =>
      names.includes(name) && table instanceof StoredTable && table.unparsed ? { table, ...table.unparsed } : [],
    )
    .sort((a, b) => b.size - a.size);
  const loads: number[] = Array(Math.min(context.jobs, tables.length)).fill(0);
  if (loads.length < 2 || tables.reduce((sum, { size }) => sum + size, 0) < LEAST_BYTES) return;
  // The largest tables are dealt first, each to the thread that has least so far.
  const tasks = tables.map(({ runs, size }): TableTask => {
    const lane = loads.indexOf(Math.min(...loads));
    loads[lane] += size;
    return { runs, lane };
  });
  context.phase?.("reading tables");
  const dealing = { ahead: tasks.length, laneOf: ({ lane }: TableTask) => lane };
  let place = 0;
  for await (const data of runJob(parseTablesJob, undefined, tasks, context, false, dealing)) {
    const { table } = tables[place++];
    if (data) table.adopt(new Table(data));
  }
}
