// Makes the command line from the commands' declarations, and runs the one that was chosen.
import { type Options, VerbclassError } from "@verbclass/core";
import { Command as Parser } from "commander";
import { manifest } from "../installation.ts";
import { type Command, GROUPS } from "./command.ts";
import { claimDestinations, passFailureOn, toFile, toStandardOutput } from "./destination.ts";
import { flagFor, optionsOfCommand } from "./flags.ts";
import { formatsOf, present, usualFormat } from "./formats.ts";
import { printablePieces } from "./printable.ts";
import { Progress } from "./progress.ts";

const EXAMPLES = [
  "verbclass run corpus/ --lang de -k 100",
  "verbclass extract corpus/ --lang de | verbclass count | verbclass features | verbclass cluster -k 100",
];

type Flags = Record<string, unknown> & { output?: string; format?: string; quiet?: boolean };

const examplesHelp = (examples: readonly string[]) => `\nExamples:\n${examples.map((line) => `  ${line}`).join("\n")}`;

function pathsOf(type: "path" | "output", options: Options, flags: Flags): string[] {
  return Object.entries(options).flatMap(([name, spec]) => (spec.type === type ? ((flags[name] as string) ?? []) : []));
}

async function execute(command: Command, named: string[], given: Flags): Promise<void> {
  const fromPipe = command.reads && !command.argument && named.length === 0;
  if (fromPipe && process.stdin.isTTY) {
    throw new VerbclassError("there is no input", `Name a file, or see verbclass ${command.name} --help`);
  }
  const output = given.output === "-" ? undefined : given.output;
  const flags = { ...given, output };
  const format = given.format ?? (command.output ? usualFormat(formatsOf(command.output), output) : "");
  const options = optionsOfCommand(command);
  const outputs = command.output ? pathsOf("output", options, flags) : [];
  if (outputs.includes("-")) throw new VerbclassError("only -o can be standard output", "Name a file");
  await claimDestinations(outputs, command.absorbsInput ?? false, pathsOf("path", options, flags));
  const progress = await Progress.create(given.quiet ?? false);
  try {
    const result = await command.run(fromPipe ? ["-"] : named, {
      ...flags,
      onNote: (message: string) => progress.note(message),
      onProgress: (bytes: number, total: number | undefined) => progress.update(bytes, total),
    } as never);
    if (!command.output) return;
    const pieces = await present(result, command.output, format);
    const forEyes = format === "text" || (output === undefined && process.stdout.isTTY);
    const shown = forEyes ? printablePieces(pieces) : pieces;
    await (output === undefined ? toStandardOutput(shown) : toFile(shown, output));
  } finally {
    progress.stop();
  }
}

function parserOf(command: Command): Parser {
  const parser = new Parser(command.name).description(command.summary).helpGroup(GROUPS[command.group]);
  if (command.argument) parser.argument(`<${command.argument}>`);
  if (command.reads) parser.argument("[inputs...]", `${command.reads}: files, folders, or standard input`);
  const options = Object.entries(optionsOfCommand(command));
  for (const [name, spec] of options.filter(([, { rare }]) => !rare)) parser.addOption(flagFor(name, spec));
  for (const [name, spec] of options.filter(([, { rare }]) => rare)) {
    parser.addOption(flagFor(name, spec).helpGroup("Less common options:"));
  }
  return parser
    .addHelpText("after", examplesHelp(command.examples))
    .action(() => execute(command, parser.args, parser.opts()));
}

export async function runProgram(commands: readonly Command[]): Promise<void> {
  const chosen = commands.find(({ name }) => name === process.argv[2]);
  // This sees every failure, a mistyped flag or command included.
  process.once("exit", (status) => {
    if (status !== 0 && (chosen?.isStage ?? !chosen)) passFailureOn();
  });
  const program = new Parser("verbclass").description(manifest.description).version(manifest.version);
  const order = Object.keys(GROUPS);
  const shown = chosen ? [chosen] : commands.toSorted((a, b) => order.indexOf(a.group) - order.indexOf(b.group));
  for (const command of shown) program.addCommand(parserOf(command));
  await program.addHelpText("after", examplesHelp(EXAMPLES)).parseAsync();
}
