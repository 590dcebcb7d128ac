import { causeOf, quote, VerbclassError } from "../base/errors.ts";
import { languageName } from "../base/language-name.ts";
import type { Job } from "../corpus/threads/job.ts";
import { blamed } from "./blame.ts";
import type { Clusterer, Distance } from "./clustering.ts";
import type { Counter, Repair, Stage } from "./describing.ts";
import type { Evaluator } from "./evaluating.ts";
import type { Experiment } from "./experimenting.ts";
import type { LabelScheme, Language, Observer, Transform } from "./grammar.ts";
import type { Inducer } from "./inducing.ts";
import { withFormsOption } from "./missing-lemmas.ts";
import { importWithLibrary, locate } from "./modules.ts";
import { type Choice, nameOf, optionsOf } from "./options.ts";
import type { Context, PluginOf } from "./plugin.ts";
import type { Preset } from "./preset.ts";
import type { Reader } from "./reading.ts";

export type Plugin =
  | Reader
  | LabelScheme
  | Language
  | Observer
  | Transform
  | Counter
  | Repair
  | Stage
  | Inducer
  | Distance
  | Clusterer
  | Evaluator
  | Experiment
  | Preset
  | Job;

export type PluginKind = Plugin["kind"];
export type PluginByKind<Kind extends PluginKind> = Extract<Plugin, { kind: Kind }>;
type Product<Kind extends PluginKind> =
  PluginByKind<Kind> extends { create(...given: never[]): infer Made } ? Made : never;

export const PLUGIN_KINDS: readonly PluginKind[] = [
  "reader",
  "scheme",
  "language",
  "observer",
  "transform",
  "counter",
  "repair",
  "stage",
  "inducer",
  "distance",
  "clusterer",
  "evaluator",
  "experiment",
  "preset",
  "job",
];

/** The name of the language that serves all codes without a plugin of their own. */
export const ANY_LANGUAGE = "ud";

/** The plugins of a run, by kind and name. A later plugin replaces an earlier one of the same kind and name. */
export class Registry {
  /** What worker threads must load to have the same plugins. */
  readonly modules: string[] = [];
  /** The plugins that are not built in, each with whether it has replaced another. */
  readonly added: { name: string; replaces: boolean }[] = [];
  private readonly plugins = new Map<string, Plugin>();

  /**
   * @param library The module that plugins import as verbclass.
   * @param workerEntry The module that serves jobs with the built-in plugins. Without it, no threads are used.
   */
  constructor(
    builtIn: readonly Plugin[],
    private readonly library: URL,
    public workerEntry?: URL,
  ) {
    for (const plugin of builtIn) this.register(plugin);
  }

  /** Adds a plugin object. Threads cannot be given one, so from here on all work stays on this thread. */
  add(plugin: Plugin): void {
    this.admit(plugin);
    this.workerEntry = undefined;
  }

  /** Loads a file or package whose default export is a plugin or a list of them. */
  async load(specifier: string): Promise<void> {
    try {
      const url = await locate(specifier, this.library);
      const loaded = await importWithLibrary(url, this.library);
      for (const plugin of [loaded.default].flat()) this.admit(plugin as Plugin | undefined);
      this.modules.push(url);
    } catch (error) {
      const takenForCommonJs = error instanceof SyntaxError && /'export'|import statement/.test(error.message);
      const remedy = takenForCommonJs ? "Give the file the ending .mjs" : "See docs/plugins.md";
      throw new VerbclassError(`the plugin cannot be loaded: ${causeOf(error)}`, remedy, { file: specifier });
    }
  }

  all<Kind extends PluginKind>(kind: Kind): PluginByKind<Kind>[] {
    return [...this.plugins.values()].filter((plugin): plugin is PluginByKind<Kind> => plugin.kind === kind);
  }

  find<Kind extends PluginKind>(kind: Kind, choice: Choice): PluginByKind<Kind> | undefined {
    const name = nameOf(choice);
    const plugin = this.plugins.get(`${kind} ${name}`) ?? (kind === "language" ? this.anyLanguage(name) : undefined);
    return plugin as PluginByKind<Kind> | undefined;
  }

  get<Kind extends PluginKind>(kind: Kind, choice: Choice): PluginByKind<Kind> {
    const plugin = this.find(kind, choice);
    if (plugin) return plugin;
    const known = this.all(kind).map(({ name }) => name);
    throw new VerbclassError(
      `there is no ${kind} called ${quote(nameOf(choice))}`,
      `Choose one of ${known.join(", ")}${kind === "language" ? ", give another language's ISO code, such as fi" : ""}, or load another with --plugin`,
    );
  }

  /** What serves a real code without a plugin. `deu` or `de-AT` must not pass for a language other than `de`. */
  private anyLanguage(code: string): Plugin | undefined {
    if (!/^[a-z]{2,3}(-[A-Z]{2})?$/.test(code)) return undefined;
    const { language } = new Intl.Locale(code);
    const real = languageName(code.split("-")[0]) !== undefined;
    return real && !this.plugins.has(`language ${language}`) ? this.plugins.get(`language ${ANY_LANGUAGE}`) : undefined;
  }

  private admit(given: Plugin | undefined): void {
    const plugin = checked(given);
    this.added.push({ name: plugin.name, replaces: this.plugins.has(`${plugin.kind} ${plugin.name}`) });
    this.register(plugin);
  }

  private register(plugin: Plugin): void {
    this.plugins.set(`${plugin.kind} ${plugin.name}`, plugin.kind === "language" ? withFormsOption(plugin) : plugin);
  }
}

/** Creates what a plugin does, with the options written in the choice. */
export function createPlugin<Kind extends Exclude<PluginKind, "preset">>(
  kind: Kind,
  choice: Choice,
  context: Context,
): Product<Kind> {
  const plugin = context.registry.get(kind, choice) as PluginOf<Kind, unknown>;
  return plugin.create(optionsOf(choice, plugin.options ?? {}) as never, context, nameOf(choice)) as Product<Kind>;
}

function checked(plugin: Plugin | undefined): Plugin {
  if (!plugin || !PLUGIN_KINDS.includes(plugin.kind)) {
    throw new VerbclassError(`expected an object whose kind is one of ${PLUGIN_KINDS.join(", ")}`);
  }
  if (typeof plugin.name !== "string" || !/^[^\s:,]+$/.test(plugin.name)) {
    throw new VerbclassError(`a ${plugin.kind} needs a name without spaces, colons or commas`);
  }
  if (plugin.kind !== "preset" && typeof plugin.create !== "function") {
    throw new VerbclassError(`${plugin.kind} ${plugin.name} has no create function`);
  }
  return blamed(plugin);
}
