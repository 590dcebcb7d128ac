// Makes the command line from the commands' declarations, and runs the one that was chosen.
import { type Options, VerbclassError } from "@verbclass/core";
import { Command as Parser } from "commander";
import { manifest } from "../installation.ts";
import { type Command, GROUPS } from "./command.ts";
import { claimDestinations, passFailureOn, toFile, toStandardOutput } from "./destination.ts";
import { flagFor, optionsOfCommand } from "./flags.ts";
import { formatsOf, present, usualFormat } from "./formats.ts";
import { helpOfNamedPlugins } from "./plugin-help.ts";
import { printable, printablePieces } from "./printable.ts";
import { Progress } from "./progress.ts";

const EXAMPLES = [
  "verbclass sketch warten",
  "verbclass index corpus/ --lang de -o de.store",
  "verbclass run de.store -k 100 --report classes.html",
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
  const progress = new Progress(given.quiet ?? false);
  // A stage that waits for the one before leaves the line to that one.
  if (!fromPipe) progress.phase("reading");
  try {
    const result = await command.run(fromPipe ? ["-"] : named, {
      ...flags,
      onNote: (message: string) => progress.note(message),
      onPhase: (name: string) => progress.phase(name),
      onProgress: (bytes: number, total: number | undefined) => progress.update(bytes, total),
    } as never);
    if (!command.output) return;
    if (!fromPipe || output !== undefined) progress.phase("writing");
    const pieces = await present(result, command.output, format);
    const forEyes = format === "text" || (output === undefined && process.stdout.isTTY);
    const shown = forEyes ? printablePieces(pieces) : pieces;
    await (output === undefined ? toStandardOutput(progress.beside(shown)) : toFile(shown, output));
  } finally {
    progress.stop();
  }
}

function parserOf(command: Command): Parser {
  const parser = new Parser(command.name).description(command.summary).helpGroup(GROUPS[command.group]);
  if (command.argument) parser.argument(`<${command.argument}>`);
  if (command.reads) parser.argument("[inputs...]", `${command.reads}: files, folders, or standard input`);
  const options = Object.entries(optionsOfCommand(command));
  parser.helpOption("-h, --help", "show this help, and that of the plugins that are named");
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
  program
    .commandsGroup(GROUPS.more)
    .helpCommand(true)
    .configureHelp({ subcommandTerm: (parser) => parser.name() });
  const order = Object.keys(GROUPS);
  const shown = chosen ? [chosen] : commands.toSorted((a, b) => order.indexOf(a.group) - order.indexOf(b.group));
  const line = process.argv.slice(3);
  const pluginHelp = line.includes("--help") || line.includes("-h") ? await helpOfNamedPlugins(line) : "";
  for (const command of shown) program.addCommand(parserOf(command).addHelpText("after", printable(pluginHelp)));
  await program.addHelpText("after", examplesHelp(EXAMPLES)).parseAsync();
}
