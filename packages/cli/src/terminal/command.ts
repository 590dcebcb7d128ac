import type { Options, OptionsOf, Pieces, RowFormat } from "@verbclass/core";

type Writer<Result> = (result: Result) => Pieces | Promise<Pieces>;

/**
 * How a command's result is written, by format. The first is for pipes and files, and `text` is for terminals.
 * `rows` serves every format of `ROW_FORMATS`. Where `json` is missing, it is the list of the `ndjson` records.
 */
export interface Presentation<Result> {
  rows?: (result: Result, format: RowFormat) => Pieces;
  ndjson?: Writer<Result>;
  text?: Writer<Result>;
  json?: Writer<Result>;
  markdown?: Writer<Result>;
  newick?: Writer<Result>;
  html?: Writer<Result>;
  svg?: Writer<Result>;
  tei?: Writer<Result>;
}

/** The headings under which help lists the commands. */
export const GROUPS = {
  ask: "Look verbs up:",
  lexicon: "Build a lexicon:",
  classes: "Find and judge classes:",
  stages: "Single stages, for pipes:",
  more: "More:",
} as const;

/** A command as data and one function. Its flags and help derive from it. */
export interface Command<Specs extends Options = Options, Result = unknown> {
  name: string;
  summary: string;
  group: keyof typeof GROUPS;
  /** A required argument that comes before the inputs, such as `verb`. It is passed as the first of them. */
  argument?: string;
  /** What it reads, in words. A command without inputs has none. */
  reads?: string;
  options: Specs;
  examples: readonly string[];
  /** Another command can read its output. That one must then learn of a failure here. */
  isStage?: true;
  /** `-o` may name one of its inputs, since the output holds all that they held. */
  absorbsInput?: true;
  run(inputs: string[], options: OptionsOf<Specs> & { output?: string | undefined }): Result | Promise<Result>;
  /** A command without one prints no result. It declares `output` among its options, and writes there itself. */
  output?: Presentation<Result>;
}

/** Infers the types of a command's options and result. */
export function defineCommand<const Specs extends Options, Result>(command: Command<Specs, Result>): Command {
  return command as unknown as Command;
}
