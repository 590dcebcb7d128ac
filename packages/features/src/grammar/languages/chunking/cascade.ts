import { canonical, quote, type Sentence, type Token, VerbclassError } from "@verbclass/core";
import { type WordTest, wordClassifier } from "./word-test.ts";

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

interface Rule {
  category: string;
  code: number;
  /** Its one group is what stands before the head. */
  pattern: RegExp;
  /** The bits of the categories that every match needs. */
  needs: number;
}

/** A bit for the category of a code. Categories share the 32 bits, so only an unset bit proves anything. */
const bitOf = (code: number) => 1 << (code >> TRAIT_BITS);

function categoriesIn(chunks: readonly Chunk[]): number {
  let bits = 0;
  for (const { code } of chunks) bits |= bitOf(code);
  return bits;
}

function spell(chunks: readonly Chunk[]): string {
  const codes: number[] = new Array(chunks.length);
  for (let at = 0; at < chunks.length; at++) codes[at] = chunks[at].code;
  return String.fromCharCode.apply(null, codes);
}

/** Replaces each match in the list by one chunk, and tells whether there was any. `text` is the list's spelling. */
function apply({ category, code, pattern }: Rule, text: string, chunks: Chunk[]): boolean {
  let read = 0;
  let written = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    while (read < match.index) chunks[written++] = chunks[read++];
    const end = pattern.lastIndex;
    const place = read + match[1].length;
    if (place === end) throw new VerbclassError(`a rule for ${category} matched without a head`);
    const inner = chunks[place];
    const parts = end - read === 1 ? [inner] : chunks.slice(read, end);
    chunks[written++] = { category, head: inner.head, parts, code: code | (inner.code & TRAIT_MASK) };
    read = end;
  }
  if (written < read) {
    while (read < chunks.length) chunks[written++] = chunks[read++];
    chunks.length = written;
  }
  return read > 0;
}

/** The categories that stand in a rule outside brackets and are not optional. */
function requiredCategories(body: string): string[] {
  const outside = body.replace(/\([^()]*\)|\[[^\]]*\]/g, " _");
  if (outside !== body) return requiredCategories(outside);
  if (body.includes("|")) return [];
  return [...body.matchAll(/([A-Z]\w*)[:!\w]*\s*([?*{]?)/g)].flatMap(([, name, repeat]) => (repeat ? [] : name));
}

/**
 * Cascaded regular grammars over tokens (Abney 1996). A rule such as `Np = Det? Adj* @Noun:!nom` is a regular
 * expression whose atoms are categories, with traits that they must have (`:nom`) or lack (`:!nom`). Each match
 * becomes one chunk of the category on the left, headed by the chunk after the `@`. Later rules see that chunk.
 */
export class Cascade {
  private readonly categories = new Map<string, number>();
  private readonly traits: string[];
  private readonly classify;

  constructor({ words, traits }: Alphabet) {
    this.traits = Object.keys(traits);
    if (this.traits.length > TRAIT_BITS) {
      throw new VerbclassError(`the cascade has ${this.traits.length} traits, expected at most ${TRAIT_BITS}`);
    }
    const listed = [...words, ["Other", {}] as const];
    const codes = listed.map(([category]) => this.declare(category));
    this.classify = wordClassifier([...listed.map(([, test]) => test), ...Object.values(traits)], (passed) => {
      const place = passed.indexOf(true);
      const code = passed.slice(listed.length).reduce((bits, has, bit) => bits | (Number(has) << bit), codes[place]);
      return { category: listed[place][0], code };
    });
  }

  /** One chunk for each token. */
  words(sentence: Sentence): Chunk[] {
    const chunks: Chunk[] = new Array(sentence.length);
    for (let index = 0; index < sentence.length; index++) {
      const head = sentence.at(index);
      const { category, code } = this.classify(head);
      chunks[index] = { category, head, parts: NO_PARTS, code };
    }
    return chunks;
  }

  /** Compiles rules, to be applied one after the other. They may use the categories of all rules compiled so far. */
  level(rules: readonly string[]): Level {
    for (const rule of rules) this.declare(RULE.exec(rule)?.[1] ?? "Other");
    const compiled = rules.map((rule) => this.compile(rule));
    return (given) => {
      const chunks = given.slice();
      let text = spell(chunks);
      let present = categoriesIn(chunks);
      for (const rule of compiled) {
        if ((present & rule.needs) !== rule.needs || !apply(rule, text, chunks)) continue;
        text = spell(chunks);
        present |= bitOf(rule.code);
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

  private compile(rule: string): Rule {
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
    const needs = requiredCategories(`${before} ${rest}`).reduce((bits, name) => bits | bitOf(this.declare(name)), 0);
    return { category: canonical(category), code: this.declare(category), pattern, needs };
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
