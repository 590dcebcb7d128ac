import { causeOf, VerbclassError } from "../base/errors.ts";
import type { Plugin } from "./registry.ts";

/** The same plugin, except that whatever it or the functions it makes throw becomes an error that names it. */
export function blamed(plugin: Plugin): Plugin {
  function blame(error: unknown): never {
    // A symbol is the pipeline's own signal to stop, on its way through a reader.
    if (error instanceof VerbclassError || typeof error === "symbol") throw error;
    const named = new VerbclassError(
      `the ${plugin.kind} plugin ${plugin.name} failed (${causeOf(error)})`,
      "Set VERBCLASS_DEBUG=1 and use --jobs 1 to see where",
    );
    throw Object.assign(named, { cause: error });
  }

  async function* watched(stream: AsyncIterable<unknown>): AsyncGenerator<unknown> {
    try {
      return yield* stream;
    } catch (error) {
      blame(error);
    }
  }

  /** @param product Whether the value is what `create` made, whose methods are the plugin's code too. */
  function guard(value: unknown, product: boolean, self?: object): unknown {
    if (typeof value === "function") {
      const guarded = (...given: unknown[]) => {
        try {
          return guard(value.apply(self, given), "create" in plugin && value === plugin.create);
        } catch (error) {
          blame(error);
        }
      };
      return Object.assign(guarded, value);
    }
    if (typeof value !== "object" || value === null) return value;
    if (value instanceof Promise) return value.then((made) => guard(made, product), blame);
    if (Symbol.asyncIterator in value) return watched(value as AsyncIterable<unknown>);
    if (!product) return value;
    const methods = new Map<PropertyKey, unknown>();
    // The stand-in is empty, since a proxy may not differ from a frozen object.
    return new Proxy(
      {},
      {
        has: (_, key) => key in value,
        get(_, key) {
          const member: unknown = Reflect.get(value, key);
          if (typeof member !== "function") return member;
          if (!methods.has(key)) methods.set(key, guard(member, false, value));
          return methods.get(key);
        },
      },
    );
  }

  const members = Object.entries(plugin).map(([key, member]) => [key, guard(member, false, plugin)]);
  return Object.setPrototypeOf(Object.fromEntries(members), plugin);
}
