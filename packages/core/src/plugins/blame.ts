// An error in a user's plugin must name the plugin, or it would look like a fault of verbclass or of the input.
// Plugins are called from many places, so their functions are wrapped once, when they are registered.
import { causeOf, VerbclassError } from "../base/errors.ts";

type Blame = (error: unknown) => never;

async function* watched(stream: AsyncIterable<unknown>, blame: Blame): AsyncGenerator<unknown> {
  try {
    return yield* stream;
  } catch (error) {
    blame(error);
  }
}

/**
 * Wraps a value that can still run the plugin's code: a function, a promise or a stream.
 * @param made Whether `create` made it. If it is an object, its methods are then the plugin's code too.
 */
function guard(value: unknown, blame: Blame, made = false): unknown {
  if (typeof value === "function") return Object.assign(guardCalls(value.bind(undefined), blame, false), value);
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Promise) return value.then((result) => guard(result, blame, made), blame);
  if (Symbol.asyncIterator in value) return watched(value as AsyncIterable<unknown>, blame);
  return made ? guardMethods(value, blame) : value;
}

function guardCalls(call: (...given: unknown[]) => unknown, blame: Blame, creates: boolean) {
  return (...given: unknown[]) => {
    try {
      return guard(call(...given), blame, creates);
    } catch (error) {
      blame(error);
    }
  };
}

/** An object that inherits from the given one and has a guarded copy of each of its methods. */
function guardMethods<Owner extends object>(owner: Owner, blame: Blame): Owner {
  const methods: Record<string, unknown> = {};
  for (let level = owner; level && level !== Object.prototype; level = Object.getPrototypeOf(level)) {
    for (const name of Object.getOwnPropertyNames(level)) {
      const member: unknown = Reflect.get(owner, name);
      if (typeof member === "function") methods[name] = guardCalls(member.bind(owner), blame, name === "create");
    }
  }
  return Object.setPrototypeOf({ ...owner, ...methods }, owner);
}

/** The same plugin, except that whatever its code throws becomes an error that names it. */
export function blamed<Plugin extends { kind: string; name: string }>(plugin: Plugin): Plugin {
  return guardMethods(plugin, (error) => {
    // A symbol is the pipeline's own signal to stop, on its way through a reader.
    if (error instanceof VerbclassError || typeof error === "symbol") throw error;
    const named = new VerbclassError(
      `the ${plugin.kind} plugin ${plugin.name} failed (${causeOf(error)})`,
      "Set VERBCLASS_DEBUG=1 and use --jobs 1 to see where",
    );
    throw Object.assign(named, { cause: error });
  });
}
