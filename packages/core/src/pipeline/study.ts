import { LRUMap } from "mnemonist";
import { VerbclassError } from "../base/errors.ts";
import type { Choice } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import type { Preset } from "../plugins/preset.ts";
import type { Classes } from "../records/classes.ts";
import type { Clause } from "../records/clause.ts";
import type { Counts } from "../records/counts/counts.ts";
import type { Decision } from "../records/doubts.ts";
import { extractionSettings, type Settings, settingsOf } from "../records/settings.ts";
import { countsOf, type Vectors } from "../records/vectors.ts";
import type { Store } from "../store/store.ts";
import { describeBatch } from "./batches.ts";
import type { ClauseJob } from "./clause-job.ts";
import type { Corpus } from "./corpus-tasks.ts";
import { Counting, countJob, withLearning } from "./count.ts";
import { collectClausesJob } from "./extract.ts";
import { noteUnused, planExtraction, requireAgreement } from "./extraction-plan.ts";
import { groupVerbs } from "./group.ts";
import {
  CORPUS_KINDS,
  type Kind,
  loadMaterial,
  type Material,
  requireKind,
  type Supplied,
  VECTOR_KINDS,
} from "./material.ts";
import type { StudyOptions } from "./options.ts";
import { DEFAULT_REPAIR } from "./repair.ts";
import { contextOf, type Installation, type Request, readRequest } from "./request.ts";
import { type Scan, scanClauses } from "./scan.ts";
import { cacheKey, requireHeld } from "./stored-corpus.ts";
import { repairsOf, settlementOf, wholeLearning } from "./study-repairs.ts";
import { stagesOf, vectorsOf } from "./study-vectors.ts";
import { planTables, tablesOf } from "./tables.ts";

/** A server asks one study many different things, so only the latest results are kept. */
const RESULTS_KEPT = 48;

/** What the studies of one input have in common. */
interface Shared {
  readonly source: Material;
  readonly installation: Installation;
  /** What has been derived, under a key that names the step and all that it depends on. */
  readonly results: LRUMap<string, Promise<unknown>>;
}

/**
 * One piece of work: an input with its options. It derives each later kind of record when that is first asked for, and
 * only once. Commands and library functions all ask a study.
 *
 *     clauses -> counts -> repairs -> repaired counts -> vectors -> classes
 */
export class Study {
  private constructor(
    private readonly shared: Shared,
    private readonly given: StudyOptions,
    /** The options after checking, with the tables that they name read. */
    readonly options: Request,
    readonly context: Context,
  ) {
    requireAgreement(shared.source, options);
  }

  /** Opens an input of one of these kinds. A corpus is not read yet. */
  static async open(supplied: Supplied, given: StudyOptions, kinds: readonly Kind[], installation: Installation) {
    const context = await contextOf(given, installation);
    const options = await readRequest(given, installation);
    const source = await loadMaterial(supplied, kinds, installation);
    if (options.where && "store" in source) await source.store?.requireConditions(options.where);
    noteUnused(source, options, context);
    return new Study({ source, installation, results: new LRUMap(RESULTS_KEPT) }, given, options, context);
  }

  /** The same input with some options changed. Whatever they do not affect is derived once for both studies. */
  async with(changes: StudyOptions): Promise<Study> {
    const { installation } = this.shared;
    const given = { ...this.given, ...changes };
    // Tables are not read again, since they may have come through a pipe.
    const changed = Object.entries(await readRequest(changes, installation));
    const options = { ...this.options, ...Object.fromEntries(changed.filter(([name]) => name in changes)) };
    if (changes.where) await this.store?.requireConditions(options.where ?? []);
    const samePlugins = given.plugin === this.given.plugin;
    const shared = samePlugins ? this.shared : { ...this.shared, results: new LRUMap<string, never>(RESULTS_KEPT) };
    return new Study(shared, given, options, await contextOf(given, installation));
  }

  /** The study of the whole input, without a subcorpus, the user's corrections or further tables. */
  get whole(): Study {
    const options = { ...this.options, where: undefined, corrections: undefined, table: undefined };
    return new Study(this.shared, this.given, options, this.context);
  }

  /** What was opened: a corpus that is still to be read, or counts, vectors, classes or a lexicon. */
  get source(): Material {
    return this.shared.source;
  }

  /** Whether the corpus can be read more than once, as files can and a stream cannot. */
  get canReadTwice(): boolean {
    return this.store !== undefined || this.corpus.inputs.every(({ size }) => size !== undefined);
  }

  /** The tables that lemma repair learns from. */
  get repairTables(): readonly string[] {
    return this.context.registry.get("repair", this.repairing.repair).tables ?? [];
  }

  /** The result of a step, which is computed only if the same step has not been asked for with the same `inputs`. */
  derive<Result>(step: string, inputs: unknown, compute: () => Promise<Result>): Promise<Result> {
    const { results } = this.shared;
    const key = JSON.stringify([step, inputs]);
    const result = results.get(key) ?? compute();
    results.set(key, result);
    return result as Promise<Result>;
  }

  /** The store that was opened, if it was one. */
  get store(): Store | undefined {
    return "store" in this.source ? this.source.store : undefined;
  }

  /**
   * Like `derive`, but a store keeps the result for later processes too. It must be plain data. The options that change
   * the clauses count among its inputs by themselves, and `inputs` must name every plugin that has a part in it.
   */
  keep<Result>(step: string, inputs: unknown, compute: () => Promise<Result>): Promise<Result> {
    return this.derive(step, [this.extraction, inputs], () => {
      const key = this.store && this.cacheKey([step, inputs]);
      return key ? this.store!.cache.value(key, compute) : compute();
    });
  }

  /** Like `keep`, for a result under each of many names, such as verbs. `compute` is given those that have none yet. */
  async keepEach<Result>(
    step: string,
    inputs: unknown,
    names: readonly string[],
    compute: (missing: readonly string[]) => Promise<Result[]>,
  ): Promise<Result[]> {
    const known = await this.derive(step, [this.extraction, inputs], async () => new Map<string, Result>());
    const missing = names.filter((name) => !known.has(name));
    if (missing.length > 0) {
      const key = this.store && this.cacheKey([step, inputs]);
      const found = await (key ? this.store!.cache.values(key, missing, compute) : compute(missing));
      for (const [place, name] of missing.entries()) known.set(name, found[place]);
    }
    return names.map((name) => known.get(name)!);
  }

  /**
   * Like `keep`, for a result that depends on the vectors alone. It is kept only if they rest on no other files.
   * @param compute Is given the study to ask, whose notes are kept with the result and repeated in later processes.
   */
  keepDescribed<Result>(step: string, compute: (study: Study) => Promise<Result>): Promise<Result> {
    const stages = stagesOf(this);
    const inputs = [this.describing, stages, tablesOf(stages, this.context.registry)];
    return this.derive(step, inputs, async () => {
      if (!this.store || this.readsOtherFiles) return compute(this);
      const { result, notes } = await this.keep(step, inputs, async () => {
        const said: string[] = [];
        return { result: await compute(await this.with({ onNote: (note) => said.push(note) })), notes: said };
      });
      for (const note of notes) this.context.note(note);
      return result;
    });
  }

  /**
   * What clauses and counts made from the corpus say about themselves: how they were extracted, and for which tables.
   * @param wanted By default, the tables of `use` or `preset`. Without either, those that serve every preset.
   */
  async settings(wanted?: readonly Choice[]): Promise<Settings> {
    const { registry } = this.context;
    const { use, preset, table = [] } = this.options;
    const { settings: recorded } = this.corpus;
    const needs = ({ stages, tables = [] }: Preset) => [...tablesOf(stages, registry), ...tables];
    const usual = () =>
      preset === undefined
        ? (recorded.tables ?? registry.all("preset").flatMap(needs))
        : needs(registry.get("preset", preset));
    const { settings } = await planExtraction(this.corpus, this.options, this.context);
    const chosen = wanted ?? (use ? tablesOf(use, registry) : usual());
    const plan = planTables([...this.repairTables, ...chosen, ...table], registry);
    return { ...settings, preset: preset ?? recorded.preset, ...plan };
  }

  /** The header of a stream of these clauses. Clauses from a store carry along what was learned from all of it. */
  async streamSettings(): Promise<Settings> {
    const settings = await this.settings();
    if (this.store) requireHeld(this.store, settings, this.context.registry);
    const { transforms } = await planExtraction(this.corpus, this.options, this.context);
    const learned = this.store ? await wholeLearning(this) : transforms.length === 0 && this.source.settings.learned;
    return learned ? { ...settings, learned } : settings;
  }

  /**
   * Runs a job over the clauses of the corpus, on all threads, and yields what it makes of each block in corpus order.
   * @param needs The observations that the job reads, and the tables whose further occurrences it wants. With `lemmas`,
   * a store gives only the clauses of these lemmas of the parser's, and reads little else.
   */
  async *scan<Own, Output, Final>(
    job: ClauseJob<Own, Output, Final>,
    own: Own,
    needs: Pick<Settings, "observers" | "tables"> &
      Partial<Pick<Scan<Own>, "numbered" | "byVerb" | "lemmas" | "deal">> & { jobs?: number } = {},
  ) {
    const { observers = [], tables = [], numbered = true, byVerb, lemmas, deal } = needs;
    // Most verbs have too few clauses to be worth starting threads for.
    const { jobs = this.store && lemmas ? 1 : this.context.jobs } = needs;
    if (this.store) requireHeld(this.store, needs, this.context.registry);
    const { options, transforms } = await planExtraction(this.corpus, this.options, this.context);
    const scan = {
      options,
      transforms,
      observers,
      tables,
      own,
      numbered,
      byVerb,
      lemmas,
      deal,
      onProgress: this.given.onProgress,
    };
    return yield* scanClauses(job, this.corpus, scan, { ...this.context, jobs });
  }

  /**
   * The clauses, in batches and in corpus order. They are streamed and not kept.
   * @param only Gives just the clauses that pass a test. From a store, only those of `lemmas` are read for it.
   */
  async *clauses(only?: {
    lemmas: readonly string[] | undefined;
    passes(clause: Clause): boolean;
  }): AsyncGenerator<Clause[]> {
    const settings = await this.streamSettings();
    // Copying clause objects between threads costs more than making them.
    const needs = { ...settings, lemmas: only?.lemmas, jobs: 1 };
    for await (const { output, totals } of this.scan(collectClausesJob, undefined, needs)) {
      const batch = only ? output.filter(only.passes) : output;
      describeBatch(batch, settings, totals);
      yield batch;
    }
  }

  /**
   * The counts, under the parser's lemmas. A corpus is counted only if it has not been for these tables yet.
   * @param tables See `settings`. Counts that were opened are returned whatever tables they have.
   */
  async counts(tables?: readonly Choice[]): Promise<Counts> {
    const { source } = this;
    requireKind(source.kind, VECTOR_KINDS);
    if (source.kind === "counts") return source;
    if (source.kind === "vectors") return countsOf(source);
    const settings = await this.settings(tables);
    if (this.store) return this.storedCounts(this.store, settings);
    type Pass = { tables: readonly Choice[]; counts: Promise<Counts> };
    const passes = await this.derive<Pass[]>("counts", this.extraction, async () => []);
    const wanted = settings.tables ?? [];
    let pass = passes.find((earlier) => wanted.every((table) => earlier.tables.includes(table)));
    if (!pass) {
      const counting = new Counting(settings);
      const scan = this.scan(countJob, counting.setup, { ...settings, numbered: false });
      pass = { tables: wanted, counts: counting.of(scan) };
      passes.push(pass);
    }
    return pass.counts;
  }

  /** What each of the parser's wrong lemmas becomes, or `null` where it is no verb. The user's corrections are included. */
  repairs(): Promise<Map<string, string | null>> {
    return repairsOf(this);
  }

  /** @internal The tables of the store that was opened. */
  storedTables() {
    return this.derive("stored tables", this.extraction, async () => {
      const { StoredTables } = await import("./stored-counting.ts");
      const plan = await planExtraction(this.corpus, this.options, this.context);
      return new StoredTables(this, this.store!, plan, (table) => this.cacheKey(["table of counts", table]));
    });
  }

  private async storedCounts(store: Store, settings: Settings): Promise<Counts> {
    requireHeld(store, settings, this.context.registry);
    const tables = await this.storedTables();
    const learned = this.options.where && (await wholeLearning(this));
    const counts = await tables.counts(settings);
    if (counts.totals.sentences === 0 && this.options.where) {
      throw new VerbclassError(
        `no sentence has ${this.options.where.join(" and ")}`,
        "See the keys and values with verbclass info",
        { file: store.folder },
      );
    }
    return withLearning(counts, learned);
  }

  private cacheKey(inputs: unknown): string | undefined {
    return cacheKey([extractionSettings(this.source.settings), this.extraction, inputs], this.context.registry);
  }

  /** What the whole corpus answers to the questions that single sentences left open, such as a verb's auxiliary. */
  async decisions(tables?: readonly Choice[]): Promise<Decision[]> {
    return (await settlementOf(this, tables)).decisions;
  }

  /** The counts with their lemmas repaired and their doubts settled, as vectors and the lexicon use them. */
  async repairedCounts(tables?: readonly Choice[]): Promise<Counts> {
    return (await settlementOf(this, tables)).counts;
  }

  /** Each verb described by the stages of the preset or of `use`. */
  vectors(): Promise<Vectors> {
    return this.derive("vectors", this.describing, () => vectorsOf(this));
  }

  /** Whether the vectors depend on a wordnet or a reference. Their files may change, so a store keeps nothing made from them. */
  get readsOtherFiles(): boolean {
    return this.context.wordnet.length > 0 || this.options.reference !== undefined;
  }

  /** Opens the corpus that the option `reference` names, if it names one. */
  async reference(): Promise<Study | undefined> {
    const { reference, plugin, jobs, wordnet } = this.given;
    if (reference === undefined) return undefined;
    const { installation } = this.shared;
    const open = () => Study.open(reference, { plugin, jobs, wordnet }, ["counts", "store", "clauses"], installation);
    return this.derive("reference", reference, open);
  }

  /** The classes of the verbs, with their labels. Classes that were opened are returned as they are. */
  async classes(): Promise<Classes> {
    const { k, method, distance, start } = this.options;
    if (this.source.kind === "classes") return this.source;
    const inputs = [this.describing, k, method, distance, start && [...start]];
    return this.derive("classes", inputs, async () => this.classesOf(await this.vectors()));
  }

  /** The classes that this study's clustering options give for any vectors. */
  async classesOf(vectors: Vectors): Promise<Classes> {
    const classes = await groupVerbs(vectors, this.options, this.context);
    return { ...classes, descriptions: this.shared.installation.describeClasses(vectors, classes) };
  }

  private get corpus(): Corpus {
    requireKind(this.source.kind, CORPUS_KINDS);
    return this.source as Corpus;
  }

  /** All options that can change the clauses. */
  get extraction(): unknown {
    const { multiwords, from, columns, encoding, scheme, skipInvalid, where } = this.options;
    if (this.store) return [{ ...settingsOf(this.options), lang: undefined }, multiwords, where];
    return [settingsOf(this.options), multiwords, from, columns, encoding, scheme, skipInvalid];
  }

  /** How lemmas are repaired: as the options say, or else as they were for the vectors that were opened. */
  get repairing(): { repair: Choice; corrections: Settings["corrections"] } {
    const recorded = this.source.kind === "vectors" ? this.source.settings : {};
    const { repair = recorded.repair ?? DEFAULT_REPAIR, corrections = recorded.corrections } = this.options;
    return { repair, corrections };
  }

  /** All options that can change the vectors. */
  get describing(): unknown {
    const { preset, use, table, verbs, minFrequency, ranks, wordnet, reference, seed } = this.options;
    return [this.extraction, this.repairing, preset, use, table, verbs, minFrequency, ranks, wordnet, reference, seed];
  }
}
