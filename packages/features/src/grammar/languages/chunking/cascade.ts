import { perSymbol, quote, type Sentence, type Tag, type Token, VerbclassError } from "@verbclass/core";
import { compileTest, type WordTest } from "./word-test.ts";

/** The symbols that a cascade's rules are written in. */
export interface Alphabet {
  /** A token has the category of the first test that it passes, or else `Other`. */
  words: readonly (readonly [category: string, test: WordTest])[];
  /** Properties that a phrase takes over from its head. There may be eight. */
  traits: Readonly<Record<string, WordTest>>;
}

/** A word, or a phrase that a rule made. */
export interface Chunk {
  readonly category: string;
  readonly head: Token;
  readonly parts: readonly Chunk[];
  /** Category and traits as one UTF-16 unit, so that a rule is a plain regular expression over a sentence. */
  readonly code: number;
}

export type Level = (chunks: readonly Chunk[]) => readonly Chunk[];

const TRAIT_BITS = 8;
const TRAIT_MASK = (1 << TRAIT_BITS) - 1;
const RULE = /^\s*([A-Z]\w*)\s*=([^@]*)@([^@]+)$/;
const ATOM = /([A-Z]\w*)((?::!?\w+)*)/g;
const NO_PARTS: readonly Chunk[] = [];

function spell(chunks: readonly Chunk[]): string {
  return String.fromCharCode(...chunks.map(({ code }) => code));
}

/**
 * Cascaded regular grammars over tokens (Abney 1996). A rule such as `Np = Det? Adj* @Noun:!nom` is a regular
 * expression whose atoms are categories, with traits that they must have (`:nom`) or lack (`:!nom`). Each match
 * becomes one chunk of the category on the left, headed by the chunk after the `@`. Later rules see that chunk.
 */
export class Cascade {
  private readonly categories = new Map<string, number>();
  private readonly traits: string[];
  /** The tests that a token with this tag can still pass. */
  private readonly candidates;

  constructor({ words, traits }: Alphabet) {
    this.traits = Object.keys(traits);
    if (this.traits.length > TRAIT_BITS) {
      throw new VerbclassError(`the cascade has ${this.traits.length} traits, expected at most ${TRAIT_BITS}`);
    }
    const categories = [...words, ["Other", {}] as const].map(([category, test]) => ({
      category,
      code: this.declare(category),
      ...compileTest(test),
    }));
    const marks = Object.values(traits).map((test, bit) => ({ bit: 1 << bit, ...compileTest(test) }));
    this.candidates = perSymbol((tag: Tag) => ({
      categories: categories.filter(({ fitsTag }) => fitsTag(tag)),
      marks: marks.filter(({ fitsTag }) => fitsTag(tag)),
    }));
  }

  /** One chunk for each token. */
  words(sentence: Sentence): Chunk[] {
    return sentence.tokens.map((head) => {
      const { categories, marks } = this.candidates(head.tag);
      let { category, code } = categories.find(({ fitsWord }) => fitsWord(head))!;
      for (const { bit, fitsWord } of marks) if (fitsWord(head)) code |= bit;
      return { category, head, parts: NO_PARTS, code };
    });
  }

  /** Compiles rules, to be applied one after the other. They may use the categories of all rules compiled so far. */
  level(rules: readonly string[]): Level {
    for (const rule of rules) this.declare(RULE.exec(rule)?.[1] ?? "Other");
    const compiled = rules.map((rule) => this.compile(rule));
    return (given) => {
      let chunks = given;
      let text = spell(chunks);
      for (const { category, code, pattern } of compiled) {
        pattern.lastIndex = 0;
        let match = pattern.exec(text);
        if (!match) continue;
        const next: Chunk[] = [];
        let at = 0;
        for (; match; match = pattern.exec(text)) {
          while (at < match.index) next.push(chunks[at++]);
          const place = at + match[1].length;
          if (place === pattern.lastIndex) throw new VerbclassError(`a rule for ${category} matched without a head`);
          const inner = chunks[place];
          const parts = chunks.slice(at, pattern.lastIndex);
          next.push({ category, head: inner.head, parts, code: code | (inner.code & TRAIT_MASK) });
          at = pattern.lastIndex;
        }
        while (at < chunks.length) next.push(chunks[at++]);
        chunks = next;
        text = spell(chunks);
      }
      return chunks;
    };
  }

  /** The same chunk in another category. */
  recast(chunk: Chunk, category: string): Chunk {
    return { category, head: chunk.head, parts: [chunk], code: this.declare(category) | (chunk.code & TRAIT_MASK) };
  }

  private declare(category: string): number {
    // Codes start above the line breaks, which `.` would not match.
    if (!this.categories.has(category)) this.categories.set(category, (0x21 + this.categories.size) << TRAIT_BITS);
    return this.categories.get(category)!;
  }

  private compile(rule: string) {
    const faulty = (problem: string) =>
      new VerbclassError(`the rule ${quote(rule)} ${problem}`, "Write it as in Np = Det? Adj* @Noun");
    const translate = (part: string) =>
      part
        .replace(/\((?!\?)/g, "(?:")
        .replace(ATOM, (_, category: string, traits: string) => this.characterClass(category, traits, faulty))
        .replace(/\s+/g, "");
    const [, category, before = "", rest = ""] = RULE.exec(rule) ?? [];
    if (!category) throw faulty("lacks its category, or has not exactly one @");
    const expression = (source: string) => {
      try {
        return new RegExp(source, "g");
      } catch {
        throw faulty("is no regular expression, or has its @ within brackets");
      }
    };
    const fromHead = translate(rest);
    if (expression(fromHead).test("")) throw faulty("has an optional head");
    const pattern = expression(`(${translate(before)})(?:${fromHead})`);
    return { category, code: this.declare(category), pattern };
  }

  private characterClass(category: string, traits: string, faulty: (problem: string) => Error): string {
    const code = this.categories.get(category);
    if (code === undefined) throw faulty(`uses ${category}, which no word or rule makes`);
    let [tested, wanted] = [0, 0];
    for (const trait of traits.split(":").slice(1)) {
      const bit = this.traits.indexOf(trait.replace("!", ""));
      if (bit < 0) throw faulty(`uses the unknown trait ${trait}`);
      tested |= 1 << bit;
      if (!trait.startsWith("!")) wanted |= 1 << bit;
    }
    const fitting = Array.from({ length: 1 << this.traits.length }, (_, bits) => bits).filter(
      (bits) => (bits & tested) === wanted,
    );
    return `[${String.fromCharCode(...fitting.map((bits) => code | bits))}]`;
  }
}
