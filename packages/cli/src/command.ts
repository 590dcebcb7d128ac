import { extname } from "node:path";
import { type Pieces, readMultiwords, VerbclassError, writeFile, writeStream } from "@verbclass/core";
import { Command, Option } from "commander";
import type { CommonOptions } from "./api/context.ts";
import { flags } from "./flags.ts";
import { Progress } from "./progress.ts";

export type OutputFormat = "text" | "ndjson" | "tsv" | "json";

/** A command as data and one function. */
export interface CommandSpec<Options, Format extends string> {
  name: string;
  summary: string;
  /** A required argument that comes before the inputs, as in `verb`. It is passed as the first of them. */
  argument?: string;
  /** What it reads; nothing for a command without inputs. */
  reads?: string;
  flags: () => (Option | Option[])[];
  /** The first is for pipes and files. `text`, if it is among them, is for terminals. */
  formats: readonly Format[];
  examples: readonly string[];
  run(inputs: string[], options: Options & CommonOptions & { format: Format }): Promise<Pieces>;
}

interface CommonFlags {
  output?: string;
  format?: string;
  quiet?: boolean;
  multiwords?: string;
}

function defaultFormat(formats: readonly string[], output: string | undefined): string {
  if (output === undefined) return process.stdout.isTTY && formats.includes("text") ? "text" : formats[0]!;
  const named = extname(output).slice(1).replace("txt", "text").replace(/^md$/, "markdown");
  return formats.includes(named) ? named : formats[0]!;
}

export function defineCommand<Options, const Format extends string = OutputFormat>(
  spec: CommandSpec<Options, Format>,
): () => Command {
  return () => {
    const command = new Command(spec.name).description(spec.summary);
    if (spec.argument) command.argument(`<${spec.argument}>`);
    if (spec.reads) command.argument("[inputs...]", `${spec.reads}: files, folders, or standard input`);
    const format = new Option("--format <format>", "output format").choices(spec.formats);
    for (const option of [...spec.flags().flat(), format, ...flags.common()]) command.addOption(option);
    command.addHelpText("after", `\nExamples:\n${spec.examples.map((example) => `  ${example}`).join("\n")}`);
    return command.action(async () => {
      const given = command.opts<CommonFlags>();
      const inputs = [...command.args];
      if (spec.reads && !spec.argument && inputs.length === 0) {
        if (process.stdin.isTTY)
          throw new VerbclassError("there is no input", `Name a file, or see verbclass ${spec.name} --help`);
        inputs.push("-");
      }
      const progress = await Progress.create(given.quiet ?? false);
      const options = {
        ...given,
        multiwords: given.multiwords === undefined ? undefined : await readMultiwords(given.multiwords),
        format: given.format ?? defaultFormat(spec.formats, given.output),
        onNote: (message: string) => progress.note(message),
        onProgress: (bytes: number, total: number | undefined) => progress.update(bytes, total),
      };
      try {
        const pieces = await spec.run(inputs, options as unknown as Parameters<typeof spec.run>[1]);
        const toStandardOutput = given.output === undefined || given.output === "-";
        await (toStandardOutput ? writeStream(pieces, process.stdout, false) : writeFile(pieces, given.output!));
      } finally {
        progress.stop();
      }
    });
  };
}
