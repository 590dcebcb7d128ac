import { LRUMap } from "mnemonist";
import { VerbclassError } from "../base/errors.ts";
import { drain } from "../corpus/threads/pool.ts";
import { type Choice, nameOf } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import type { Preset } from "../plugins/preset.ts";
import { createPlugin } from "../plugins/registry.ts";
import type { Classes } from "../records/classes.ts";
import type { Clause } from "../records/clause.ts";
import type { Counts } from "../records/counts/counts.ts";
import type { Decision } from "../records/doubts.ts";
import { extractionSettings, type Learned, type Settings, settingsOf } from "../records/settings.ts";
import { countsOf, type Vectors } from "../records/vectors.ts";
import type { Store } from "../store/store.ts";
import { describeBatch } from "./batches.ts";
import type { ClauseJob } from "./clause-job.ts";
import type { Corpus } from "./corpus-tasks.ts";
import { countJob, countsFrom, withLearning } from "./count.ts";
import { fitOptions, selectVerbs, viewsStand } from "./describe.ts";
import { collectClausesJob } from "./extract.ts";
import { planExtraction, requireAgreement } from "./extraction-plan.ts";
import { extendVectors, fitVectors } from "./fit.ts";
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
import { DEFAULT_REPAIR, learnRepairs, lemmaRepairs } from "./repair.ts";
import { contextOf, type Installation, type Request, readRequest } from "./request.ts";
import { type Scan, scanClauses } from "./scan.ts";
import { learnDecisions, settleCounts } from "./settle.ts";
import { cacheKey, requireHeld } from "./stored-corpus.ts";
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

  /** Like `keep`, for a result that depends on the vectors alone. A wordnet's files may change, so none is kept with one. */
  keepDescribed<Result>(step: string, compute: () => Promise<Result>): Promise<Result> {
    const { use, preset } = this.options;
    const stages = use ?? this.context.registry.get("preset", preset ?? "default").stages;
    const inputs = [this.describing, stages, tablesOf(stages, this.context.registry)];
    return this.context.wordnet.length > 0 ? this.derive(step, inputs, compute) : this.keep(step, inputs, compute);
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
    const learned = this.store ? await this.wholeLearning() : transforms.length === 0 && this.source.settings.learned;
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

  /** The clauses, in batches and in corpus order. They are streamed and not kept. */
  async *clauses(): AsyncGenerator<Clause[]> {
    const settings = await this.streamSettings();
    // Copying clause objects between threads costs more than making them.
    for await (const { output, totals } of this.scan(collectClausesJob, undefined, { ...settings, jobs: 1 })) {
      describeBatch(output, settings, totals);
      yield output;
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
      const scanned = drain(this.scan(countJob, wanted, { ...settings, numbered: false }));
      pass = { tables: wanted, counts: scanned.then((result) => countsFrom(result, settings)) };
      passes.push(pass);
    }
    return pass.counts;
  }

  /** What each of the parser's wrong lemmas becomes, or `null` where it is no verb. The user's corrections are included. */
  repairs(): Promise<Map<string, string | null>> {
    return this.derive("repairs", [this.extraction, this.repairing], async () => {
      // Corrections that stored vectors bring along were reported when those were made.
      const context = this.options.corrections ? this.context : { ...this.context, note() {} };
      const counts = await this.counts([]);
      return lemmaRepairs(
        counts,
        this.repairing,
        context,
        this.carried(counts)?.repairs ?? (await this.learnedRepairs(counts)),
      );
    });
  }

  /** The repairs that this study's own counts give, before the user's corrections. */
  private learnedRepairs(counts: Counts): Promise<Map<string, string | null>> {
    const { repair } = this.repairing;
    const tables = counts.settings.tables?.filter((table) => this.repairTables.includes(nameOf(table)));
    return this.keep("learned repairs", [repair, tables], async () => learnRepairs(counts, repair, this.context));
  }

  /** What the counts of a part of a store bring along from the whole, unless another repair is asked for. */
  private carried({ settings: { learned } }: Counts): Learned | undefined {
    return learned?.repair === this.repairing.repair ? learned : undefined;
  }

  /** What the whole store teaches, whatever subcorpus and corrections this study has. */
  private wholeLearning(): Promise<Learned> {
    const { repair } = this.repairing;
    const options = { ...this.options, where: undefined, corrections: undefined, table: undefined };
    const whole = new Study(this.shared, this.given, options, this.context);
    return whole.derive("learning", [whole.extraction, repair], async () => {
      const { tables } = this.source.settings;
      const { totals } = await whole.counts(tables);
      return {
        repair,
        clauses: totals.clauses,
        repairs: [...(await whole.repairs())],
        decisions: await whole.decisions(tables),
      };
    });
  }

  private async storedCounts(store: Store, settings: Settings): Promise<Counts> {
    requireHeld(store, settings, this.context.registry);
    const tables = await this.derive("stored tables", this.extraction, async () => {
      const { StoredTables } = await import("./stored-counting.ts");
      const plan = await planExtraction(this.corpus, this.options, this.context);
      return new StoredTables(this, store, plan, (table) => this.cacheKey(["table", table]));
    });
    const learned = this.options.where && (await this.wholeLearning());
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

  /** Those tables of the counts on which the named ones depend once they are repaired and settled. */
  private tablesBehind(names: readonly string[], { settings: { lang = "", tables = [] } }: Counts): readonly Choice[] {
    const { doubts } = this.context.registry.find("language", lang) ?? {};
    if (doubts && !doubts.tables) return tables;
    const read = [...names, ...this.repairTables, ...(doubts?.tables ?? [])].map(nameOf);
    return tables.filter((table) => read.includes(nameOf(table)));
  }

  private cacheKey(inputs: unknown): string | undefined {
    return cacheKey([extractionSettings(this.source.settings), this.extraction, inputs], this.context.registry);
  }

  /** The counts with their lemmas repaired, and the decisions that settle what single sentences left open. */
  private async learned(tables?: readonly Choice[]): Promise<{ counts: Counts; decisions: Decision[] }> {
    const raw = await this.counts(tables);
    return this.derive("repaired counts", [this.extraction, this.repairing, raw.settings.tables], async () => {
      const renamed = raw.renamed(await this.repairs());
      const own = () =>
        this.keep("decisions", [this.repairing, this.tablesBehind([], raw)], async () =>
          learnDecisions(renamed, this.context),
        );
      const carried = this.carried(raw)?.decisions;
      // What the whole store decided does not hold for a verb that the user's corrections have changed.
      const corrected = new Set(this.repairing.corrections?.map(([, verb]) => verb));
      const anew = carried && corrected.size === 0 ? [] : await own();
      const isCarried = ({ verb }: Decision) => carried !== undefined && !corrected.has(verb);
      const decisions = [...(carried ?? []).filter(isCarried), ...anew.filter((decision) => !isCarried(decision))];
      return { counts: settleCounts(renamed, decisions, this.context), decisions };
    });
  }

  /** What the whole corpus answers to the questions that single sentences left open, such as a verb's auxiliary. */
  async decisions(tables?: readonly Choice[]): Promise<Decision[]> {
    return (await this.learned(tables)).decisions;
  }

  /** The counts with their lemmas repaired and their doubts settled, as vectors and the lexicon use them. */
  async repairedCounts(tables?: readonly Choice[]): Promise<Counts> {
    return (await this.learned(tables)).counts;
  }

  /** Each verb described by the stages of the preset or of `use`. */
  vectors(): Promise<Vectors> {
    return this.derive("vectors", this.describing, async () => {
      const { source, options, context } = this;
      if (source.kind === "vectors" && viewsStand(source, options)) {
        const vectors = options.verbs ? selectVerbs(source, options.verbs, context) : source;
        if (!options.use) return vectors;
        const extended = await extendVectors({ ...vectors, counts: await this.repairedCounts() }, options.use, context);
        return { ...extended, counts: source.counts };
      }
      const tables = source.kind === "parser output" || this.store ? this.stageTables() : undefined;
      const raw = await this.counts(tables);
      const fit = fitOptions(source.kind === "vectors" ? source : raw, options, context);
      const vectors = await fitVectors(await this.repairedCounts(tables), fit, context, this.extendVectors);
      const settings = { ...raw.settings, preset: fit.preset, ...this.repairing, ...vectors.settings };
      return { ...vectors, settings, counts: raw };
    });
  }

  /** Runs stages. A store keeps their views, unless those depend on a wordnet, whose files may change. */
  private readonly extendVectors: typeof extendVectors = async (vectors, stages, context) => {
    if (!this.store || context.wordnet.length > 0) return extendVectors(vectors, stages, context);
    const tables = this.tablesBehind(tablesOf(stages, context.registry), countsOf(vectors));
    const inputs = [this.repairing, tables, vectors.verbs, stages, context.seed];
    const { views, notes } = await this.keep("views", inputs, async () => {
      const said: string[] = [];
      const made = await extendVectors(vectors, stages, { ...context, note: (message) => said.push(message) });
      return { views: made.views, notes: said };
    });
    for (const note of notes) context.note(note);
    return { ...vectors, views, settings: { ...vectors.settings, stages } };
  };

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
  private get extraction(): unknown {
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
    const { preset, use, table, verbs, minFrequency, ranks, wordnet, seed } = this.options;
    return [this.extraction, this.repairing, preset, use, table, verbs, minFrequency, ranks, wordnet, seed];
  }

  /** The tables that the stages read. Creating the stages shows a wrong option before the corpus has been counted. */
  private stageTables(): string[] {
    const { registry } = this.context;
    const stages = this.options.use ?? registry.get("preset", this.options.preset ?? "default").stages;
    for (const stage of stages) createPlugin("stage", stage, this.context);
    return tablesOf(stages, registry);
  }
}
