import type { OptionSpecs, OptionValues } from "./options.ts";
import type { Registry } from "./registry.ts";

/** What a run offers to every plugin. */
export interface Context {
  readonly registry: Registry;
  /** The most threads to use. Results must not depend on it. */
  readonly jobs: number;
  readonly seed: number;
  /** The paths given with `--wordnet`. */
  readonly wordnet: readonly string[];
  /** Tells the user something, on standard error. */
  note(message: string): void;
  /** Names the work that starts now, as in "clustering". A terminal shows the name until the next one. */
  phase?: ((name: string) => void) | undefined;
}

/** What all plugins have in common: a description, and one function from options to the thing that does the work. */
export interface PluginOf<Kind extends string, Product, Specs extends OptionSpecs = OptionSpecs> {
  readonly kind: Kind;
  readonly name: string;
  readonly summary: string;
  readonly options?: Specs;
  /** @param name The name that it was chosen by. It differs only for the language that serves every other code. */
  create(options: OptionValues<Specs>, context: Context, name?: string): Product;
}

/** Makes the `define…` function of a kind, which adds `kind` and infers the option types. */
export function definer<Plugin extends PluginOf<string, unknown>>(kind: Plugin["kind"]) {
  type Own<Specs extends OptionSpecs> = Omit<PluginOf<string, ReturnType<Plugin["create"]>, Specs>, "kind">;
  return <const Specs extends OptionSpecs = Record<never, never>>(
    plugin: Own<Specs> & Omit<Plugin, keyof PluginOf<string, unknown>>,
  ): Plugin => ({ kind, ...plugin }) as unknown as Plugin;
}
