// Writes the commands that the page shows, so that they can be pasted into a POSIX shell.
import { flagOf, type Options } from "@verbclass/core";
import type { Command } from "../terminal/command.ts";
import { optionsOfCommand } from "../terminal/flags.ts";

function quoted(word: string): string {
  return /^[\p{L}\p{N}_@%+:,./-][\p{L}\p{N}_@%+=:,./-]*$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function flagWords(name: string, value: unknown, specs: Options): string[] {
  const spec = specs[name];
  const flag = flagOf(name, spec);
  if (value === undefined || value === spec.default) return [];
  if (spec.type === "boolean") return [flag];
  const values = spec.type === "range" ? [(value as number[]).join("-")] : [value].flat();
  // A program may pass a table or a plugin itself, for which there is no file to name.
  return values.flatMap((one) => [flag, typeof one === "object" ? "FILE" : String(one)]);
}

/**
 * The command that does what the library function of that name does with these options.
 * @param specs The command's options. Any others among `options` are left out, as are those that have their default.
 */
export function commandLine(name: string, inputs: readonly string[], options: object, specs: Options): string {
  const flags = Object.entries(options).flatMap(([option, value]) =>
    Object.hasOwn(specs, option) ? flagWords(option, value, specs) : [],
  );
  const looksLikeFlag = inputs.some((input) => /^-./.test(input));
  return ["verbclass", name, ...(looksLikeFlag ? [...flags, "--", ...inputs] : [...inputs, ...flags])]
    .map(quoted)
    .join(" ");
}

export function commandLineOf(command: Command, inputs: readonly string[], options: object): string {
  return commandLine(command.name, inputs, options, optionsOfCommand(command));
}
