// Turns the declaration of an option into a flag of the command line.
import { COMMON_OPTIONS, flagOf, type Option, type Options, parseOption, VerbclassError } from "@verbclass/core";
import { Option as Flag } from "commander";
import type { Command } from "./command.ts";
import { formatsOf } from "./formats.ts";

/** What help calls a flag's value, unless the option says. */
const VALUE_NAMES = { integer: "n", number: "x", string: "name", path: "file", output: "file", range: "from-to" };

/** All options of a command: its own, then those that every command has. */
export function optionsOfCommand({ options, output }: Command): Options {
  return {
    ...options,
    ...(output && {
      output: { type: "output", short: "o", summary: "write to this file, whole or not at all" },
      format: { type: "string", value: "format", choices: formatsOf(output), summary: "the format of the output" },
    }),
    ...COMMON_OPTIONS,
    quiet: { type: "boolean", default: false, short: "q", summary: "print no progress or summaries" },
    ...options,
  };
}

/** A flag as help shows it, as in `-j, --jobs <n>`. */
export function usageOf(name: string, spec: Option): string {
  const value = spec.type === "boolean" ? "" : ` <${spec.value ?? VALUE_NAMES[spec.type]}>`;
  return `${spec.short ? `-${spec.short}, ` : ""}${flagOf(name, spec)}${value}`;
}

/** An option's summary, with its choices, its default and whether it may be repeated. */
export function helpOf(spec: Option): string {
  const remarks = [
    "choices" in spec && spec.choices?.join(", "),
    spec.type !== "boolean" && spec.default !== undefined && `default: ${spec.default}`,
    spec.list && "repeatable",
    spec.required && "required",
  ].filter(Boolean);
  return remarks.length > 0 ? `${spec.summary} (${remarks.join("; ")})` : spec.summary;
}

export function flagFor(name: string, spec: Option): Flag {
  const flag = new Flag(usageOf(name, spec), helpOf(spec));
  if (spec.type === "boolean") return flag;
  return flag.argParser((text, earlier: unknown) => {
    const value = parseOption(spec, text, flagOf(name));
    if (spec.list) return [...((earlier as unknown[] | undefined) ?? []), value];
    // Keeping only the last of two values would drop the first without a word.
    if (earlier === undefined || earlier === value) return value;
    throw new VerbclassError(
      `${flagOf(name)} is given twice`,
      spec.type === "path" ? "Join the files" : "Give it once",
    );
  });
}
