import { extname } from "node:path";
import { type Pieces, readMultiwords, uncompressedName, VerbclassError } from "@verbclass/core";
import { Command, Option } from "commander";
import type { CommonOptions } from "./api/context.ts";
import { requireDestination, toFile, toStandardOutput } from "./destination.ts";
import { flags } from "./flags.ts";
import { Progress } from "./progress.ts";
import { asCsv } from "./tabulate.ts";

export const OUTPUT_FORMATS = ["ndjson", "text", "tsv", "json"] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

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
  /** It writes a failure record into a pipe, since the next stage would take no output for an empty corpus. */
  passesFailureOn?: boolean;
  /** `-o` may name one of its inputs, since the output holds all that they held. */
  mayReplaceInput?: boolean;
  run(inputs: string[], options: Options & CommonOptions & { format: Format }): Promise<Pieces>;
}

interface CommonFlags {
  output?: string;
  format?: string;
  quiet?: boolean;
  multiwords?: string;
}

/** The format that each file ending promises. Any other ending gets the command's first format. */
const ENDINGS: Record<string, string> = {
  ".txt": "text",
  ".tsv": "tsv",
  ".csv": "csv",
  ".json": "json",
  ".ndjson": "ndjson",
  ".md": "markdown",
  ".nwk": "newick",
  ".newick": "newick",
  ".html": "html",
  ".svg": "svg",
  ".xlsx": "xlsx",
  ".ods": "ods",
};

function defaultFormat(formats: readonly string[], output: string | undefined): string {
  if (output === undefined) return process.stdout.isTTY && formats.includes("text") ? "text" : formats[0];
  const named = ENDINGS[extname(uncompressedName(output)).toLowerCase()];
  if (named === undefined || (named === "text" && !formats.includes(named))) return formats[0];
  if (formats.includes(named)) return named;
  throw new VerbclassError(
    `the name asks for ${named}, but this command writes ${formats.join(", ")}`,
    "Change the name, or choose with --format",
    { file: output },
  );
}

/** The files that a command's flags name, apart from its output. */
function filesNamed(command: Command): string[] {
  return command.options
    .filter(({ long, flags }) => long !== "--output" && /<(file|path|module)>/.test(flags))
    .flatMap((option) => command.getOptionValue(option.attributeName()) ?? []);
}

export function defineCommand<Options, const Format extends string = OutputFormat>(
  spec: CommandSpec<Options, Format>,
): () => Command {
  return () => {
    const command = new Command(spec.name).description(spec.summary);
    if (spec.argument) command.argument(`<${spec.argument}>`);
    if (spec.reads) command.argument("[inputs...]", `${spec.reads}: files, folders, or standard input`);
    const formats = spec.formats.flatMap((name) => (name === "tsv" ? [name, "csv"] : name));
    const format = new Option("--format <format>", "output format").choices(formats);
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
      const output = given.output === "-" ? undefined : given.output;
      const format = given.format ?? defaultFormat(formats, output);
      const produce = async () => {
        const options = {
          ...given,
          multiwords: given.multiwords === undefined ? undefined : await readMultiwords(given.multiwords),
          format: format === "csv" ? "tsv" : format,
          onNote: (message: string) => progress.note(message),
          onProgress: (bytes: number, total: number | undefined) => progress.update(bytes, total),
        };
        const pieces = await spec.run(inputs, options as unknown as Parameters<typeof spec.run>[1]);
        return format === "csv" ? asCsv(pieces) : pieces;
      };
      try {
        if (output === undefined) return await toStandardOutput(produce, !!spec.passesFailureOn && format === "ndjson");
        requireDestination(output, spec.mayReplaceInput ? [] : [...inputs, ...filesNamed(command)]);
        await toFile(produce, output);
      } finally {
        progress.stop();
      }
    });
  };
}
