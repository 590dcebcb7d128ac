// Counts from a store. Each table is an entry of the cache, and the tables that it lacks are counted in one pass.

import { type Choice, nameOf } from "../plugins/options.ts";
import { Counts, FREQUENCY_TABLE, rowsOfVerbs, type TableSource } from "../records/counts/counts.ts";
import { Table } from "../records/counts/table.ts";
import type { Totals } from "../records/envelope.ts";
import type { Settings } from "../records/settings.ts";
import { DamagedPart } from "../store/parts.ts";
import * as segments from "../store/segment.ts";
import type { Store } from "../store/store.ts";
import { packTable, unpackTable } from "../store/stored-counts.ts";
import { ClauseReader } from "./clause-job.ts";
import { storedTasks } from "./corpus-tasks.ts";
import { Counting, countJob, startTallying } from "./count.ts";
import type { ExtractionPlan } from "./extraction-plan.ts";
import type { Study } from "./study.ts";
import { planTables } from "./tables.ts";

/** The tables of one store, for one subcorpus and one choice of clause transforms. */
export class StoredTables {
  private readonly known = new Map<Choice, TableSource>();
  /** What has been counted, now or while the store was written, and is not in the cache yet. */
  private readonly offered = new Map<Choice, TableSource>();
  private totals: Totals | undefined;
  private hasCounted = false;
  private turn: Promise<unknown> = Promise.resolve();

  /** @param keyOf The key of a table's entry, or nothing for a table that must not be kept. */
  constructor(
    private readonly study: Study,
    private readonly store: Store,
    private readonly plan: ExtractionPlan,
    private readonly keyOf: (table: Choice) => string | undefined,
  ) {}

  /** Takes tables that have been counted already. Each goes to the cache when it is first asked for. */
  offer({ settings, totals, sources }: Counts): void {
    this.totals = totals;
    for (const table of [FREQUENCY_TABLE, ...(settings.tables ?? [])])
      this.offered.set(table, sources.get(nameOf(table))!);
  }

  /** Requests take turns, so that no table is counted twice. */
  counts(settings: Settings): Promise<Counts> {
    const result = this.turn.then(() => this.gather(settings));
    this.turn = result.catch(() => {});
    return result;
  }

  private async gather(settings: Settings): Promise<Counts> {
    const tables = [FREQUENCY_TABLE, ...(settings.tables ?? [])];
    const missing = tables.filter((table) => !this.known.has(table) && !this.open(table));
    const uncounted = missing.filter((table) => !this.offered.has(table));
    if (uncounted.length > 0) {
      this.noteReadOnly();
      this.offer(await this.count(uncounted));
      this.hasCounted = true;
    }
    for (const table of missing) {
      const source = this.offered.get(table)!;
      this.study.context.phase?.("keeping the counts");
      this.keep(table, source, this.totals!);
      // A table that is on the disk need not stay in memory, and single verbs are quicker to get from there.
      if (!this.open(table)) this.known.set(table, source);
    }
    for (const table of tables) this.offered.delete(table);
    return new Counts(settings, this.totals!, new Map(tables.map((table) => [nameOf(table), this.known.get(table)!])));
  }

  /** A store that is shared between users would otherwise just seem slow, for example after an upgrade. */
  private noteReadOnly(): void {
    if (this.hasCounted || this.store.cache.isWritable) return;
    this.study.context.note(
      `${this.store.folder} is read-only, so what its cache lacks is counted by every command anew`,
    );
  }

  private async count(wanted: readonly Choice[]): Promise<Counts> {
    const needs = planTables(wanted, this.study.context.registry);
    const counting = new Counting(needs);
    return counting.of(this.study.scan(countJob, counting.setup, { ...needs, byVerb: true }));
  }

  /** Counts on this thread and without waiting, since a table is asked for by a plain call. */
  private countHere(table: Choice): Counts {
    const { context } = this.study;
    const { options, transforms } = this.plan;
    const needs = planTables([table], context.registry);
    const counting = new Counting(needs);
    const consumer = startTallying(counting.setup, context);
    const reader = new ClauseReader({ options, transforms, ...needs, own: undefined }, consumer, context);
    reader.segments = segments;
    for (const task of storedTasks(this.store, !options.where, transforms.length === 0)) {
      reader.read(task);
      counting.add(consumer.flush!());
    }
    return counting.counts({ totals: this.totals! });
  }

  private keep(table: Choice, source: TableSource, totals: Totals): void {
    const key = this.keyOf(table);
    if (key) this.store.cache.write(key, () => packTable(source.load().data, totals));
  }

  private open(table: Choice): boolean {
    const key = this.keyOf(table);
    const entry = key && this.store.cache.open<Totals>(key);
    if (!entry) return false;
    this.totals = entry.summary;
    let whole: Table | undefined;
    const read = (verbs?: readonly string[]) => {
      try {
        return new Table(unpackTable(entry, verbs));
      } catch (error) {
        if (!(error instanceof DamagedPart)) throw error;
        // The entry is damaged, or another command has removed it since it was opened.
        const counted = this.countHere(table);
        this.keep(table, counted.sources.get(nameOf(table))!, counted.totals);
        whole = counted.table(nameOf(table));
        return verbs ? rowsOfVerbs(whole, verbs) : whole;
      }
    };
    this.known.set(table, {
      load: () => whole ?? read(),
      only: (verbs) => (whole ? rowsOfVerbs(whole, verbs) : read(verbs)),
    });
    return true;
  }
}
