// Makes a store from parser output, clauses and other stores.
import { realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { nameSome, quote, VerbclassError } from "../base/errors.ts";
import { runJob } from "../corpus/threads/pool.ts";
import { type Choice, nameOf } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import { addTotals, type Counts } from "../records/counts/counts.ts";
import { NO_TOTALS } from "../records/envelope.ts";
import { extractionSettings, requireSameSettings } from "../records/settings.ts";
import type { CorpusFile } from "../store/catalogue.ts";
import { Draft, type PlacedSegment } from "../store/draft.ts";
import { Holdings } from "../store/holdings.ts";
import type { Contents } from "../store/manifest.ts";
import type { MetadataTable } from "../store/metadata-table.ts";
import { type Folder, partPath } from "../store/schema.ts";
import type { Rewriting } from "../store/segment-rewrite.ts";
import { comesAfter, type IndexSetup, type Run } from "../store/segment-work.ts";
import type { Store } from "../store/store.ts";
import { isRenamed, withUniqueNames } from "../store/unique-names.ts";
import { Counting } from "./count.ts";
import { indexJob, rewriteJob } from "./index-jobs.ts";
import { Lanes } from "./lanes.ts";
import type { Study } from "./study.ts";

export class Indexing {
  private readonly draft: Draft;
  private readonly setup: IndexSetup;
  /** The observers that must run now, because they need the parsed sentence. */
  private readonly needed: Choice[];
  private readonly segments: PlacedSegment[] = [];
  private readonly holdings = new Holdings();
  private readonly usedRows = new Set<string>();
  private totals = NO_TOTALS;
  private nextNumber = 0;

  constructor(
    target: string,
    private readonly about: Pick<Contents, "settings" | "holds">,
    private readonly table: MetadataTable | undefined,
    private readonly context: Context,
  ) {
    this.draft = new Draft(target);
    this.needed = about.holds.observers.filter((observer) => !context.registry.find("observer", observer)?.clauseAlone);
    const observers = { clauses: this.needed.map(nameOf), occurrences: about.holds.observers.map(nameOf) };
    this.setup = { draft: this.draft.folder, observers, table };
  }

  /**
   * Writes the store, or else leaves everything as it was. Each part is a store, or inputs that are none.
   * @param counts Whether its tables are wanted. They are returned if all clauses pass by, as they do without a store.
   */
  async run(parts: readonly Study[], counts: boolean): Promise<Counts | undefined> {
    try {
      const stores = parts.flatMap((study) => study.store ?? []);
      for (const store of stores) this.requireJoinable(store, stores);
      const counting = counts && stores.length === 0 ? new Counting(this.about.settings) : undefined;
      for (const part of parts) {
        if (part.store) this.addStore(part.store);
        else await this.addCorpus(part, counting);
      }
      const { twins } = this.holdings;
      if (twins.length > 0) this.context.note(`files with the same content, which count double: ${nameSome(twins)}`);
      const files = withUniqueNames(this.segments, this.holdings.files, this.draft.folder);
      await this.rewrite(files);
      this.checkTable();
      await this.draft.commit({ ...this.about, totals: this.totals }, this.segments, files);
      return counting?.counts({ totals: this.totals });
    } finally {
      this.draft.discard();
    }
  }

  private requireJoinable(store: Store, all: readonly Store[]): void {
    try {
      if (all.find(({ folder }) => realpathSync(folder) === realpathSync(store.folder)) !== store) {
        throw new VerbclassError("it is named twice, and would count double", "Name it once");
      }
      requireSameSettings(extractionSettings(this.about.settings), extractionSettings(store.manifest.settings));
    } catch (error) {
      throw error instanceof VerbclassError ? error.within(store.folder) : error;
    }
    store.verify();
  }

  private addStore(store: Store): void {
    for (const file of store.files()) this.holdings.add(file, store.folder);
    for (const segment of store.manifest.segments) this.segments.push({ ...segment, folder: store.folder });
    this.totals = addTotals(this.totals, store.manifest.totals);
  }

  private async addCorpus(study: Study, counting: Counting | undefined): Promise<void> {
    const recorded = study.source.settings;
    if (study.source.kind === "clauses")
      requireSameSettings(extractionSettings(this.about.settings), extractionSettings(recorded));
    const lanes = new Lanes(this.nextNumber);
    // A file may go on in the next segment, so it is whole only when another starts.
    let open: Run | undefined;
    const close = () => {
      if (!open) return;
      const { name, sentences, lacksIds, wording, input } = open;
      this.holdings.add({ name, sentences, by: "id", label: name, lacksIds, content: lanes.contentOf(input), wording });
    };
    const { holds, settings } = this.about;
    const observers = [...new Set([...this.needed, ...(counting ? (settings.observers ?? []) : [])])];
    const setup = { store: this.setup, counting: counting?.setup };
    const scan = study.scan(indexJob, setup, { observers, tables: holds.tables, deal: lanes.deal });
    for await (const { output, totals } of scan) {
      const { written, tallies } = output;
      this.totals = addTotals(this.totals, totals);
      if (tallies) counting!.add(tallies);
      if (!written) continue;
      this.segments.push(written.segment);
      for (const match of written.used) this.usedRows.add(match);
      for (const run of written.runs) {
        const isParsed = study.source.kind === "parser output";
        if (open?.input === run.input && open.given === run.given && (isParsed || comesAfter(run.first, open.last))) {
          open.sentences += run.sentences;
          open.lacksIds ||= run.lacksIds;
          open.wording = (open.wording + run.wording) % 2 ** 48;
          open.last = run.last;
        } else {
          close();
          open = run;
        }
      }
    }
    close();
    this.nextNumber = lanes.next;
  }

  /** Writes those segments again whose sentences get other names, or have yet to get the table's metadata. */
  private async rewrite(files: readonly CorpusFile[]): Promise<void> {
    const tasks = new Map<number, Rewriting>();
    let [file, left] = [-1, 0];
    for (const [place, segment] of this.segments.entries()) {
      const runs: Rewriting["runs"] = [];
      let isChanged = false;
      for (let rest = segment.sentences; rest > 0; ) {
        if (left === 0) left = files[++file].sentences;
        const sentences = Math.min(rest, left);
        runs.push({ by: files[file].by, label: files[file].label, sentences });
        isChanged ||= isRenamed(this.holdings.files[file], files[file]);
        [rest, left] = [rest - sentences, left - sentences];
      }
      const annotate = this.table !== undefined && segment.folder !== this.draft.folder;
      if (isChanged || annotate) tasks.set(place, { segment, number: this.nextNumber++, runs, annotate });
    }
    const places = tasks.keys();
    for await (const { segment, used } of runJob(
      rewriteJob,
      this.setup,
      tasks.values(),
      this.context,
      tasks.size < 2,
    )) {
      const [old] = this.segments.splice(places.next().value!, 1, segment);
      for (const match of used) this.usedRows.add(match);
      if (old.folder !== this.draft.folder) continue;
      for (const folder of Object.keys(old.parts)) rmSync(join(old.folder, partPath(folder as Folder, old.name)));
    }
    const renamed = files.filter(({ by }, place) => by !== this.holdings.files[place].by).map(({ name }) => name);
    if (renamed.length === 0) return;
    this.context.note(`sentence ids are repeated, so the file's name makes them unique in: ${nameSome(renamed)}`);
  }

  private checkTable(): void {
    const { table, usedRows } = this;
    if (!table) return;
    if (usedRows.size === 0) {
      const example = this.holdings.files[0] ? `, such as ${quote(this.holdings.files[0].name)}` : "";
      throw new VerbclassError(
        `no row of the table applies: no sentence has ${quote(table.rows[0].match)} or another of its values as ${table.key}`,
        `Start the table with a key of the corpus, or with a column "file" of paths below the input folder${example}`,
        { file: table.path },
      );
    }
    const unused = table.rows.flatMap(({ match }) => (usedRows.has(match) ? [] : match));
    if (unused.length > 0) this.context.note(`rows of ${table.path} that apply to no sentence: ${nameSome(unused)}`);
  }
}
