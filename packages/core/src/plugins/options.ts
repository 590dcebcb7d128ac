// Options are described once, as data. Flags, help, validation, types and the manual's tables all derive from that.
import * as Type from "@sinclair/typebox";
import { type Choice, nameOf } from "../base/choice.ts";
import { quote, VerbclassError } from "../base/errors.ts";
import { fitting } from "../base/schema.ts";

export { type Choice, nameOf };

/** One option of a plugin. */
export type OptionSpec = { summary: string } & (
  | { type: "integer" | "number"; default?: number; min?: number; max?: number }
  | { type: "boolean"; default: boolean }
  | { type: "string"; default?: string; choices?: readonly string[] }
);

/** One option of a command and of its library function. A `path` is read, and an `output` is written. */
export type Option = (OptionSpec | { summary: string; type: "path" | "output" | "range"; default?: never }) & {
  /** What help calls the flag's value, as in `--lang <code>`. */
  value?: string;
  /** The letter of the short flag. */
  short?: string;
  /** The flag may be repeated, and its values add up. Any other flag is refused when it is repeated. */
  list?: true;
  required?: true;
  /** Help lists it after the common options. */
  rare?: true;
  /** It changes what the clauses are, so records keep it in their settings and unlike parts are not added up. */
  stored?: true;
  /** A program may pass an object of this type where a person writes text. See `orObject`. */
  object?: { type?: unknown };
};

export type OptionSpecs = Readonly<Record<string, OptionSpec>>;
export type Options = Readonly<Record<string, Option>>;

/** Marks an option for which a program may also pass the thing itself, such as a plugin in place of its module. */
export function orObject<Value>(): { object: { type?: Value } } {
  return { object: {} };
}

type WrittenValue<Spec> = Spec extends { type: "boolean" }
  ? boolean
  : Spec extends { choices: readonly (infer Choice)[] }
    ? Choice
    : Spec extends { type: "integer" | "number" }
      ? number
      : Spec extends { type: "range" }
        ? readonly [first: number, last: number]
        : string;

type Item<Spec> = WrittenValue<Spec> | (Spec extends { object: { type?: infer Value } } ? Value : never);

/** The values after checking. An option without a default may be undefined. */
export type OptionValues<Specs extends Options> = {
  [Name in keyof Specs]:
    | (Specs[Name] extends { list: true } ? readonly Item<Specs[Name]>[] : Item<Specs[Name]>)
    | (Specs[Name] extends { default: unknown } | { required: true } ? never : undefined);
};

/** The values as a program passes them. A list of one may be given as its one item. */
export type GivenOptions<Specs extends Options> = {
  -readonly [Name in keyof Specs]?:
    | Item<Specs[Name]>
    | (Specs[Name] extends { list: true } ? readonly Item<Specs[Name]>[] : never)
    | undefined;
};

/** The flag of an option. One that is on by default is switched off, as by `--no-lang-check`. */
export function flagOf(name: string, spec?: Option): string {
  if (name.length === 1) return `-${name}`;
  return `--${spec?.default === true ? "no-" : ""}${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** What an option accepts, in words. */
export function describeOption(spec: Option): string {
  switch (spec.type) {
    case "boolean":
      return "true or false";
    case "range":
      return "the first and last, as in 101-1000 or, from a program, [101, 1000]";
    case "integer":
    case "number": {
      const from = spec.min === undefined ? "" : ` from ${spec.min}`;
      const to = spec.max === undefined ? "" : ` up to ${spec.max}`;
      return `${spec.type === "integer" ? "a whole number" : "a number"}${from}${to}`;
    }
    case "string":
      return spec.choices ? `one of ${spec.choices.join(", ")}` : "text";
    default:
      return "a path";
  }
}

function schemaOf(spec: Option): Type.TSchema {
  switch (spec.type) {
    case "boolean":
      return Type.Boolean();
    case "range":
      return Type.Tuple([Type.Integer({ minimum: 1 }), Type.Integer()]);
    case "integer":
      return Type.Integer({ minimum: spec.min, maximum: spec.max ?? Number.MAX_SAFE_INTEGER });
    case "number":
      return Type.Number({ minimum: spec.min, maximum: spec.max });
    case "string":
      return spec.choices ? Type.Union(spec.choices.map((choice) => Type.Literal(choice))) : Type.String();
    default:
      return Type.String();
  }
}

function checked<Value>(spec: Option, value: Value, label: string, written: unknown = value): Value {
  if (spec.object && typeof value === "object" && value !== null) return value;
  const backwards = Array.isArray(value) && value[0] > value[1];
  if (fitting(schemaOf(spec))(value) && !backwards) return value;
  const shown = typeof written === "string" ? quote(written) : JSON.stringify(written);
  throw new VerbclassError(`${label} is ${shown}, expected ${describeOption(spec)}`);
}

function valueIn(text: string, { type }: Option): unknown {
  if (type === "boolean") return text === "true" || (text === "false" ? false : text);
  if (type === "range") return /^(\d+)-(\d+)$/.exec(text)?.slice(1).map(Number);
  return (type === "integer" || type === "number") && text.trim() !== "" ? Number(text) : text;
}

/**
 * The value of an option that a person wrote as text.
 * @param label How they named the option, for the message.
 */
export function parseOption(spec: Option, text: string, label: string): unknown {
  return checked(spec, valueIn(text, spec), label, text);
}

/** The declared options among those that a program passed, checked and filled up with the defaults. */
export function checkOptions<Specs extends Options>(specs: Specs, given: object): OptionValues<Specs> {
  const values = Object.entries(specs).map(([name, spec]) => {
    const value = (given as Record<string, unknown>)[name] ?? spec.default;
    if (value === undefined && spec.required)
      throw new VerbclassError(`${flagOf(name)} is missing`, `Give ${spec.summary}`);
    if (value === undefined) return [name, value];
    if (!spec.list) return [name, checked(spec, value, name)];
    const items = [value].flat().map((item) => checked(spec, item, name));
    return [name, items.length > 0 ? items : undefined];
  });
  return Object.fromEntries(values);
}

/** The options written in a choice, checked and filled up with the defaults. */
export function optionsOf(choice: Choice, specs: OptionSpecs): Record<string, unknown> {
  const plugin = nameOf(choice);
  const values: Record<string, unknown> = {};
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
    if (name in values) throw new VerbclassError(`option ${name} of ${plugin} is given twice`, "Give it once");
    values[name] = parseOption(specs[name], text, `option ${name} of ${plugin}`);
  }
  return Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, values[name] ?? spec.default]));
}
