import { perSymbol } from "@verbclass/core";
import type { Phrase } from "./phrase.ts";

/**
 * Describes phrases and words. A string lists labels, of which one must fit: `NP` is a category, `VB*` any category
 * that starts so, `-SBJ` a function and `NP-SBJ` both. Of a list, one pattern must fit; of an object, all conditions.
 */
export type Pattern = string | readonly Pattern[] | Conditions;

export interface Conditions {
  is?: Pattern;
  not?: Pattern;
  /** The form of its head word in lower case: a list with spaces between, or an expression. */
  word?: string | RegExp;
  /** Its head word. */
  tag?: Pattern;
  /** Itself, its head, or its head's head and so on. */
  head?: Pattern;
  /** Its parent. */
  in?: Pattern;
  /** One of its children. */
  has?: Pattern;
  /** Any sibling to its left. */
  after?: Pattern;
  /** Any sibling to its right. */
  before?: Pattern;
  /** The siblings directly to its left and right. */
  previous?: Pattern;
  next?: Pattern;
}

export type Test = (phrase: Phrase) => boolean;

function labelTest(labels: string): Test {
  const choices = labels.split(/\s+/).map((choice) => {
    const [category, ...functions] = /^-[A-Z]+-$|-SIMPX$|^EN-ADD$/.test(choice) ? [choice] : choice.split("-");
    return { start: category.replace(/\*$/, ""), whole: category !== "" && !category.endsWith("*"), functions };
  });
  const fits = perSymbol((label: string) => {
    const [category, ...own] = label.split(" ");
    return choices.some(
      ({ start, whole, functions }) =>
        (whole ? category === start : category.startsWith(start)) && functions.every((name) => own.includes(name)),
    );
  });
  return (phrase) => fits(phrase.label);
}

/** Siblings ask the same of their parent one after another, so one remembered answer keeps a wide phrase linear. */
function rememberingLast<Value>(compute: (phrase: Phrase) => Value): (phrase: Phrase) => Value {
  let last: Phrase | undefined;
  let value: Value;
  return (phrase) => {
    if (phrase !== last) [last, value] = [phrase, compute(phrase)];
    return value;
  };
}

/** Finds the children of a phrase that fit. */
export function childrenLike(pattern: Pattern): (phrase: Phrase) => Phrase[] {
  const test = compile(pattern);
  return rememberingLast((phrase) => phrase.children.filter(test));
}

function related(relative: (phrase: Phrase) => Phrase | undefined, pattern: Pattern): Test {
  const test = rememberingLast(compile(pattern));
  return (phrase) => {
    const other = relative(phrase);
    return other !== undefined && test(other);
  };
}

const CONDITIONS: { [Name in keyof Conditions]-?: (value: NonNullable<Conditions[Name]>) => Test } = {
  is: compile,
  not(pattern) {
    const test = compile(pattern);
    return (phrase) => !test(phrase);
  },
  word(words) {
    if (typeof words !== "string") return ({ word }) => word !== undefined && words.test(word.text);
    const listed = new Set(words.split(/\s+/));
    return ({ word }) => word !== undefined && listed.has(word.text);
  },
  tag: (pattern) => related(({ word }) => word, pattern),
  head(pattern) {
    const test = compile(pattern);
    return (phrase) => {
      let link: Phrase | undefined = phrase;
      while (link && !test(link)) link = link.head;
      return link !== undefined;
    };
  },
  in: (pattern) => related(({ parent }) => parent, pattern),
  has(pattern) {
    const test = compile(pattern);
    return ({ children }) => children.some(test);
  },
  after(pattern) {
    const fitting = childrenLike(pattern);
    return ({ parent, place }) => parent !== undefined && (fitting(parent)[0]?.place ?? place) < place;
  },
  before(pattern) {
    const fitting = childrenLike(pattern);
    return ({ parent, place }) => parent !== undefined && (fitting(parent).at(-1)?.place ?? place) > place;
  },
  previous: (pattern) => related(({ parent, place }) => parent?.children[place - 1], pattern),
  next: (pattern) => related(({ parent, place }) => parent?.children[place + 1], pattern),
};

export function compile(pattern: Pattern): Test {
  if (typeof pattern === "string") return labelTest(pattern);
  if (Array.isArray(pattern)) {
    const choices = pattern.map(compile);
    return (phrase) => {
      for (const test of choices) if (test(phrase)) return true;
      return false;
    };
  }
  const tests = Object.entries(pattern).map(([name, value]) => CONDITIONS[name as keyof Conditions](value as never));
  return (phrase) => {
    for (const test of tests) if (!test(phrase)) return false;
    return true;
  };
}
