import { quote, VerbclassError } from "../base/errors.ts";

/** One option of a plugin. Help, validation and docs derive from it. */
export type OptionSpec = { summary: string } & (
  | { type: "integer" | "number"; default?: number; min?: number; max?: number }
  | { type: "boolean"; default: boolean }
  | { type: "string"; default?: string; choices?: readonly string[] }
);

export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

type ValueOf<Spec> = Spec extends { type: "boolean" }
  ? boolean
  : Spec extends { choices: readonly (infer Choice)[] }
    ? Choice
    : Spec extends { type: "string" }
      ? string
      : number;

/** The values that a plugin receives. An option without a default may be undefined. */
export type OptionValues<Specs extends OptionSpecs> = {
  [Name in keyof Specs]: ValueOf<Specs[Name]> | (Specs[Name] extends { default: unknown } ? never : undefined);
};

/** A plugin by name, optionally with options: `pp` or `pp:top=20,verbs=5`. */
export type Choice = string;

export function nameOf(choice: Choice): string {
  return choice.split(":", 1)[0];
}

/** What an option accepts, in words. */
export function describeOption(spec: OptionSpec): string {
  if (spec.type === "boolean") return "true or false";
  if (spec.type === "string") return spec.choices ? `one of ${spec.choices.join(", ")}` : "text";
  const from = spec.min === undefined ? "" : ` from ${spec.min}`;
  const to = spec.max === undefined ? "" : ` up to ${spec.max}`;
  return `${spec.type === "integer" ? "a whole number" : "a number"}${from}${to}`;
}

/** @param label How the user wrote the option, for the message. */
export function parseOption(spec: OptionSpec, text: string, label: string): string | number | boolean {
  if (spec.type === "boolean") {
    if (text === "true" || text === "false") return text === "true";
  } else if (spec.type === "string") {
    if (spec.choices?.includes(text) ?? true) return text;
  } else {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    const wellFormed = spec.type === "integer" ? Number.isSafeInteger(value) : Number.isFinite(value);
    if (wellFormed && value >= (spec.min ?? value) && value <= (spec.max ?? value)) return value;
  }
  throw new VerbclassError(`${label} is ${quote(text)}, expected ${describeOption(spec)}`);
}

/** The options written in a choice, checked and filled up with the defaults. */
export function optionsOf(choice: Choice, specs: OptionSpecs): Record<string, unknown> {
  const plugin = nameOf(choice);
  const values: Record<string, unknown> = Object.fromEntries(
    Object.entries(specs).map(([name, spec]) => [name, spec.default]),
  );
  const written = choice.slice(plugin.length + 1);
  for (const setting of written ? written.split(",") : []) {
    const [name = "", text = "true"] = setting.split(/=(.*)/s);
    if (!Object.hasOwn(specs, name)) {
      const known = Object.keys(specs).join(", ");
      throw new VerbclassError(
        `${plugin} has no option ${quote(name)}`,
        known ? `Its options are ${known}` : "It has none",
      );
    }
    values[name] = parseOption(specs[name], text, `option ${name} of ${plugin}`);
  }
  return values;
}
