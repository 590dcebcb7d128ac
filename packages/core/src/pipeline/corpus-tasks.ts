import { nameSome, VerbclassError } from "../base/errors.ts";
import { type Block, countLines, cutBlocks, lastLineEnd } from "../io/blocks.ts";
import type { Input } from "../io/input.ts";
import { recoded, withLineFeeds } from "../io/text.ts";
import type { Choice } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import { createPlugin } from "../plugins/registry.ts";
import { recordKind } from "../records/envelope.ts";
import { BlockReader, type Syntax } from "./block-reader.ts";
import { LanguageCheck } from "./language-check.ts";
import type { Multiword } from "./multiwords.ts";
import { recogniseReader } from "./reader-recogniser.ts";
import { recogniseScheme } from "./scheme-recogniser.ts";
/** How to read a corpus. */
export interface CorpusOptions {
  /** Needed for parser output; clauses carry their own. */
  lang?: Choice | undefined;
  /** The reader; recognised by default. */
  from?: Choice | undefined;
  /** The names of a vertical file's columns, as in `word,pos,lemma`. */
  columns?: string | undefined;
  /** The encoding of parser output that is not UTF-8. */
  encoding?: string | undefined;
  /** With `false`, text that does not look like the language is read all the same. */
  langCheck?: boolean | undefined;
  /** The label scheme; recognised by default. */
  scheme?: Choice | undefined;
  /** Verbs with a fixed complement, to be extracted as verbs of their own. */
  multiwords?: readonly Multiword[] | undefined;
  /** Extract the reflexive uses of a verb as a verb of their own. */
  reflexives?: boolean | undefined;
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

/** A fault in cutting blocks, such as a sentence without end, lies where the next block would start. */
async function* placed(blocks: AsyncIterable<Block>): AsyncGenerator<Block> {
  try {
    yield* blocks;
  } catch (error) {
    const unplaced = error instanceof VerbclassError && !error.place.file && !error.place.line;
    throw unplaced ? new VerbclassError(error.problem, error.remedy, { line: 1 }) : error;
  }
}

/**
 * Splits the inputs of a corpus into tasks, and checks from samples that they are what the user said they are.
 * The line of an error counts from the end of the tasks that its input has given so far.
 */
export class CorpusSplitter {
  private readonly language: LanguageCheck;
  private sampler: BlockReader | undefined;
  private kind: string | undefined;

  /** @param numbered Whether tasks need their line in the file. */
  constructor(
    private readonly options: CorpusOptions,
    private readonly numbered: boolean,
    private readonly context: Context,
  ) {
    this.language = new LanguageCheck(options.lang ?? "", context.registry);
    this.language.settled = options.langCheck === false;
  }

  async *tasks(inputs: readonly Input[]): AsyncGenerator<[Input, CorpusTask]> {
    // While the language is in doubt the last task waits, so that a small corpus fails before it gives any output.
    const held: [Input, CorpusTask][] = [];
    for (const input of inputs) {
      if (input.passedOver.length > 0) this.context.note(`not read as input: ${nameSome(input.passedOver)}`);
      try {
        for await (const task of this.tasksOf(input)) {
          held.push([input, task]);
          yield* held.splice(0, held.length - (this.language.settled || !task.syntax ? 0 : 1));
        }
      } catch (error) {
        yield* held;
        throw error instanceof VerbclassError ? error.within(input.name) : error;
      }
    }
    this.language.judge(true, inputs.length === 1 ? inputs[0].name : undefined);
    yield* held;
  }

  private async *tasksOf(input: Input): AsyncGenerator<CorpusTask> {
    const kind = recordKind(await input.head()) ?? "parser output";
    this.kind ??= kind;
    if (kind !== this.kind) {
      throw new VerbclassError(`found ${kind}, expected ${this.kind} as in the first input`, "Give one kind at a time");
    }
    if (kind === "parser output") return yield* this.parserTasks(input);
    for await (const block of cutBlocks(input.chunks(), lastLineEnd)) {
      yield { block, file: input.name, linesBefore: 0, syntax: undefined, scheme: "" };
    }
  }

  private async *parserTasks(raw: Input): AsyncGenerator<CorpusTask> {
    const { options, context, language } = this;
    const { lang, from, columns, encoding } = options;
    const input = await withLineFeeds(encoding === undefined ? raw : await recoded(raw, encoding));
    const head = await input.head();
    const reader = from ?? recogniseReader(input.name, head, context.registry, columns).name;
    if (lang === undefined) throw new VerbclassError("the language is not known", "Name it, as in --lang de");
    const plugin = context.registry.get("reader", reader);
    if (columns && !plugin.layout) throw new VerbclassError(`format ${reader} has no columns`, "Leave out --columns");
    const syntax = { reader, layout: columns ?? plugin.layout?.(head) ?? "" };
    let scheme: Choice | undefined;
    let lines = 0;
    for await (const block of placed(createPlugin("reader", reader, context).split(input.chunks(), syntax.layout))) {
      if (scheme === undefined || !language.settled) {
        const labels = this.sample(block, syntax);
        scheme ??= recogniseScheme(labels, context.registry, options.scheme);
      }
      const linesBefore = lines;
      if (this.numbered && !("placed" in block)) lines += countLines(block.bytes);
      yield { block, file: input.name, linesBefore, syntax, scheme };
    }
  }

  /** The labels at the start of a block. The language is judged on the way, from all of the block if need be. */
  private sample(block: Block, syntax: Syntax): Map<string, number> {
    this.sampler ??= new BlockReader(true, this.context);
    const { language, sampler } = this;
    const { sentence } = sampler;
    const labels = new Map<string, number>();
    let seen = 0;
    try {
      sampler.read(block, syntax, () => {
        if (sentence.parsed) for (const { label } of sentence.tokens) labels.set(label, (labels.get(label) ?? 0) + 1);
        if (!language.settled) language.see(sentence);
        if (++seen % SAMPLED_SENTENCES > 0) return;
        language.confirm();
        if (language.settled) throw ENOUGH;
      });
    } catch (error) {
      if (error !== ENOUGH) throw error;
    }
    language.judge(false);
    return labels;
  }
}
