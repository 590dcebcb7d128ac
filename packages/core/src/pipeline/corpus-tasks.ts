import { setImmediate } from "node:timers/promises";
import { nameSome, VerbclassError } from "../base/errors.ts";
import { type Block, countLines, cutBlocks, lastLineEnd } from "../io/blocks.ts";
import type { Input } from "../io/input.ts";
import { takeStream } from "../io/sources.ts";
import { recoded, withLineFeeds } from "../io/text.ts";
import type { Choice } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import { createPlugin } from "../plugins/registry.ts";
import { recordKind, type Totals } from "../records/envelope.ts";
import type { Extraction, Settings } from "../records/settings.ts";
import type { Lane } from "../store/segment-work.ts";
import type { Store } from "../store/store.ts";
import type { Batch } from "./batches.ts";
import { BlockReader, type Syntax } from "./block-reader.ts";
import { LanguageCheck } from "./language-check.ts";
import { recogniseReader } from "./reader-recogniser.ts";
import { recogniseScheme } from "./scheme-recogniser.ts";

/** Parser output or clauses, not yet read. */
export interface Corpus {
  readonly kind: "parser output" | "clauses";
  readonly inputs: readonly Input[];
  /** How the clauses were extracted. It is empty for parser output. */
  readonly settings: Settings;
  /** Clauses that a program passed as objects. The one input then only gives them a name. */
  readonly batches?: AsyncIterable<Batch>;
  /** The store that holds the clauses. Here too the one input only gives them a name. */
  readonly store?: Store;
}

/** A block of parser output with all that a thread must know to read it. */
export interface ParserTask {
  block: Block;
  file: string;
  /** Lines above the block, if the job asked for them. */
  linesBefore: number;
  syntax: Syntax;
  scheme: Choice;
}

/** A segment of a store. */
export interface StoredTask {
  store: string;
  segment: string;
  /** Set where the order of the clauses does not matter. */
  byLemma: boolean;
  /** The size of the text, where it is not to be added up from the sentences. */
  size?: Pick<Totals, "sentences" | "tokens"> | undefined;
}

/** A piece of a corpus that one thread can read alone. Clauses come as lines of records, as objects or from a store. */
export type CorpusTask = (ParserTask | { records: Uint8Array } | { clauses: Batch } | StoredTask) & { lane?: Lane };

/**
 * A task for each segment. A whole store stands for all the text that went into it, which is
 * more than its sentences where it was made from clauses.
 */
export function storedTasks({ folder, manifest }: Store, isWhole: boolean, byLemma: boolean): StoredTask[] {
  const { sentences, tokens } = manifest.totals;
  const none = { sentences: 0, tokens: 0 };
  return manifest.segments.map(({ name }, place) => {
    const size = !isWhole ? undefined : place === 0 ? { sentences, tokens } : none;
    return { store: folder, segment: name, byLemma, size };
  });
}

/** The end of the last whole line after which another sentence's clauses start, so that a sentence lies in one block. */
function lastSentenceEnd(bytes: Buffer): number {
  const end = lastLineEnd(bytes);
  const sentenceBefore = (at: number) => bytes.subarray(Math.max(0, bytes.lastIndexOf('"sentence":', at - 1)), at);
  const last = sentenceBefore(end);
  let cut = end;
  while (cut > 1 && sentenceBefore(cut).equals(last)) cut = bytes.lastIndexOf(10, cut - 2) + 1;
  return cut > 1 ? cut : end;
}

/** An input's scheme is recognised from this many sentences. */
const SAMPLED_SENTENCES = 50;
/** Small files are read without waiting, so signals and the threads' answers get a turn after this many. */
const INPUTS_PER_TURN = 256;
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
  private language: LanguageCheck;
  private sampler: BlockReader | undefined;
  private kind: string | undefined;

  /** @param numbered Whether tasks need their line in the file. */
  constructor(
    private readonly options: Extraction,
    private readonly numbered: boolean,
    private readonly context: Context,
  ) {
    this.language = this.newLanguageCheck();
  }

  async *tasks({ inputs, batches }: Corpus): AsyncGenerator<[Input, CorpusTask]> {
    if (batches) {
      for await (const clauses of takeStream(batches)) yield [inputs[0], { clauses }];
      return;
    }
    // While the language is in doubt the last task waits, so that a small corpus fails before it gives any output.
    const held: [Input, CorpusTask][] = [];
    for (const [place, input] of inputs.entries()) {
      if (place % INPUTS_PER_TURN === INPUTS_PER_TURN - 1) await setImmediate();
      if (input.passedOver.length > 0) this.context.note(`not read as input: ${nameSome(input.passedOver)}`);
      try {
        for await (const task of this.tasksOf(input)) {
          held.push([input, task]);
          yield* held.splice(0, held.length - (this.language.settled || !("syntax" in task) ? 0 : 1));
        }
      } catch (error) {
        yield* held;
        throw error instanceof VerbclassError ? error.within(input.name) : error;
      }
      // Each input is judged on its own, except that those too short to tell are judged with the next.
      if (!this.language.canTell) continue;
      this.language.judge(true, input.name);
      this.language = this.newLanguageCheck();
    }
    yield* held;
  }

  private newLanguageCheck(): LanguageCheck {
    const check = new LanguageCheck(this.options.lang ?? "", this.context.registry);
    check.settled = !this.options.langCheck;
    return check;
  }

  private async *tasksOf(input: Input): AsyncGenerator<CorpusTask> {
    const kind = recordKind(await input.head()) ?? "parser output";
    this.kind ??= kind;
    if (kind !== this.kind) {
      throw new VerbclassError(`found ${kind}, expected ${this.kind} as in the first input`, "Give one kind at a time");
    }
    if (kind === "parser output") return yield* this.parserTasks(input);
    for await (const { bytes } of cutBlocks(input.chunks(), lastSentenceEnd)) yield { records: bytes };
  }

  private async *parserTasks(raw: Input): AsyncGenerator<CorpusTask> {
    const { options, context, language } = this;
    const { from, columns, encoding } = options;
    const input = await withLineFeeds(encoding === undefined ? raw : await recoded(raw, encoding));
    const head = await input.head();
    const reader = from ?? recogniseReader(input.name, head, context.registry, columns).name;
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
