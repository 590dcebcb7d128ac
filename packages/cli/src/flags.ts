import { type OptionSpec, parseOption, quote, VerbclassError } from "@verbclass/core";
import { Option } from "commander";

export function repeatable(flags: string, description: string): Option {
  return new Option(flags, `${description} (repeatable)`).argParser((value, earlier: string[] = []) => [
    ...earlier,
    value,
  ]);
}

export function wholeNumber(flags: string, summary: string, min: number): Option {
  const spec: OptionSpec = { type: "integer", min, summary };
  return new Option(flags, summary).argParser((text) => parseOption(spec, text, flags.replace(/ <.*/, "")));
}

export function numberFlag(name: string, summary: string, range: { min: number; max?: number }): Option {
  return new Option(`${name} <x>`, summary).argParser((text) =>
    parseOption({ type: "number", summary, ...range }, text, name),
  );
}

function parseRanks(text: string): [number, number] {
  const [from = 0, to = 0] = /^(\d+)-(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (from >= 1 && to >= from) return [from, to];
  throw new VerbclassError(`--ranks is ${quote(text)}, expected a range such as 101-1000`);
}

/** Every flag that several commands take is defined once, so that it means the same on all. */
export const flags = {
  common: () => [
    new Option("-o, --output <file>", "write to this file, whole or not at all"),
    repeatable("--plugin <module>", "load plugins from a file or package"),
    wholeNumber("-j, --jobs <n>", "threads to use (default: all cores)", 1),
    wholeNumber("--seed <n>", "seed of all random choices (default: 1)", 0),
    new Option("-q, --quiet", "print no progress or summaries"),
  ],
  preset: () => new Option("--preset <name>", "a whole method: default, d1, d2, d3 or sass"),
  corpus: () => [
    new Option("--lang <code>", "language of the parser output, such as de"),
    new Option("--from <reader>", "format of the parser output (default: recognised)"),
    new Option("--columns <names>", "the columns of a vertical file, as in word,pos,lemma,id,head,deprel"),
    new Option("--encoding <name>", "encoding of the parser output, such as latin1 (default: utf-8)"),
    new Option("--no-lang-check", "read text that does not look like the language"),
    new Option("--scheme <name>", "label scheme of the trees (default: recognised)"),
    new Option("--multiwords <file>", "a table of verbs with a fixed complement, to extract as verbs of their own"),
    new Option("--reflexives", "extract the reflexive uses of a verb as a verb of their own, as in vorstellen+refl"),
    new Option("--skip-invalid", "skip damaged sentences and report them"),
  ],
  table: () => repeatable("--table <name>", "also count this counter's or observer's table"),
  use: () => repeatable("--use <stage>", "a feature stage, as NAME or NAME:OPTION=VALUE,…"),
  wordnet: () => repeatable("--wordnet <path>", "a wordnet's file or folder"),
  verbs: () => new Option("--verbs <file>", "the verbs in this table's first column, whatever their frequency"),
  repair: () => [
    new Option("--repair <name>", "how to repair the parser's lemmas; none keeps them"),
    new Option("--corrections <file>", "a table of wrong and right lemmas"),
  ],
  selection: () => [
    wholeNumber("--min-frequency <n>", "fewest occurrences of a verb (default: 20, less in a small corpus)", 1),
    new Option("--ranks <from-to>", "cluster the verbs of these frequency ranks").argParser(parseRanks),
  ],
  clustering: () => [
    wholeNumber("-k <n>", "number of classes (default: chosen from the data)", 1),
    repeatable("--method <clusterer>", "a clusterer; each starts from the one before"),
    new Option("--distance <name>", "distance between verbs"),
    new Option("--start <file>", "a table of classes to start from"),
  ],
  gold: () => new Option("--gold <file>", "a table of verbs and classes, or siw2006 for the built-in German one"),
};

/** The flags of every stage up to vectors. */
export const vectorFlags = () => [
  flags.corpus(),
  flags.preset(),
  flags.table(),
  flags.use(),
  flags.verbs(),
  flags.selection(),
  flags.repair(),
  flags.wordnet(),
];
