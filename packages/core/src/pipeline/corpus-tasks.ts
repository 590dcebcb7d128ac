import { extname } from "node:path";
import { quote, VerbclassError } from "../errors.ts";
import { type Block, countLines, cutBlocks, lastLineEnd } from "../input/blocks.ts";
import type { Input } from "../input/input.ts";
import type { Choice } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import type { Reader } from "../plugins/reading.ts";
import { createPlugin } from "../plugins/registry.ts";
import { recordKind } from "../records/envelope.ts";
import type { BlockReader, Syntax } from "./block-reader.ts";
import type { Multiword } from "./multiwords.ts";
import { recogniseScheme } from "./scheme-recogniser.ts";

/** How to read a corpus. */
export interface CorpusOptions {
  /** Needed for parser output; clauses carry their own. */
  lang?: Choice | undefined;
  /** The reader; recognised by default. */
  from?: Choice | undefined;
  /** The label scheme; recognised by default. */
  scheme?: Choice | undefined;
  /** Verbs with a fixed complement, to be extracted as verbs of their own. */
  multiwords?: readonly Multiword[] | undefined;
  /** Go on after a damaged sentence. */
  skipInvalid?: boolean | undefined;
  /** Called after each block with the bytes read so far and, where it is known, their total. */
  onProgress?: ((bytes: number, total: number | undefined) => void) | undefined;
}

/** A block with all that a thread must know to read it. */
export interface CorpusTask {
  block: Block;
  file: string;
  /** Lines above the block, if the job asked for them. */
  linesBefore: number;
  /** Undefined for clause records. */
  syntax: Syntax | undefined;
  scheme: Choice;
}

/** An input's scheme is recognised from this many sentences. */
const SAMPLED_SENTENCES = 50;
const ENOUGH = Symbol("enough");

function recogniseReader(input: Input, head: string, { registry }: Context): Reader {
  const readers = registry.all("reader");
  const extension = extname(input.name.replace(/\.(gz|xz|bz2|zst)$/, "")).toLowerCase();
  const likely = readers.filter(({ extensions }) => extensions.includes(extension));
  const reader = [...likely, ...readers].find((candidate) => candidate.recognises(head)) ?? likely[0];
  // What is blank or starts like CoNLL gets that reader's more exact diagnosis.
  if (reader || /^\s*(#|\d|$)/.test(head)) return reader ?? registry.get("reader", "conllu");
  throw new VerbclassError(
    `found ${quote(head.split("\n", 1)[0]!)}, expected parser output`,
    `Name its format with --from (${readers.map(({ name }) => name).join(", ")}); raw text must be parsed first`,
  );
}

function sampleLabels(block: Block, syntax: Syntax, sampler: BlockReader): Map<string, number> {
  const labels = new Map<string, number>();
  const { sentence } = sampler;
  let seen = 0;
  try {
    sampler.read(block, syntax, () => {
      if (sentence.parsed) for (const { label } of sentence.tokens) labels.set(label, (labels.get(label) ?? 0) + 1);
      if (++seen === SAMPLED_SENTENCES) throw ENOUGH;
    });
  } catch (error) {
    if (error !== ENOUGH) throw error;
  }
  return labels;
}

/** Splits one input into tasks. */
export async function* tasksOf(
  input: Input,
  options: CorpusOptions,
  numbered: boolean,
  sampler: BlockReader,
  context: Context,
): AsyncGenerator<CorpusTask> {
  const head = await input.head();
  const file = input.name;
  if (recordKind(head)) {
    for await (const block of cutBlocks(input.chunks(), lastLineEnd)) {
      yield { block, file, linesBefore: 0, syntax: undefined, scheme: "" };
    }
    return;
  }
  const reader = options.from ?? recogniseReader(input, head, context).name;
  if (options.lang === undefined) throw new VerbclassError("the language is not known", "Name it, as in --lang de");
  const syntax = { reader, layout: context.registry.get("reader", reader).layout?.(head) ?? "" };
  let scheme: Choice | undefined;
  let lines = 0;
  for await (const block of createPlugin("reader", reader, context).split(input.chunks())) {
    scheme ??= recogniseScheme(sampleLabels(block, syntax, sampler), context.registry, options.scheme);
    const linesBefore = lines;
    // A transcript knows the lines of its input.
    if (numbered && !("origins" in block)) lines += countLines(block.bytes);
    yield { block, file, linesBefore, syntax, scheme };
  }
}
