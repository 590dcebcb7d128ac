import type { PredicateFinder, Sentence, Token } from "@verbclass/core";

/** A content word with the function words that stood above it in the original tree. */
export interface Phrase {
  word: Token;
  /** The original label of the topmost of them, which said how the whole phrase is attached. */
  label: string;
  /** The content word of the phrase above. */
  head: Token | undefined;
  /** The function words from the top down, with their labels in Universal Dependencies (UD). */
  functionWords: { token: Token; label: string }[];
}

/** How the trees of a scheme in which function words are heads become those of UD. */
export interface Conversion {
  /** The label in UD that `head` gets if it is a function word of `child`, which then takes its place. */
  demote(head: Token, child: Token): string | undefined;
  /** The label in UD of a content word. */
  relabel(phrase: Phrase): string;
}

function demotion(token: Token, conversion: Conversion): { child: Token; label: string } | undefined {
  for (let child = token.firstChild; child; child = child.nextSibling) {
    const label = conversion.demote(token, child);
    if (label) return { child, label };
  }
  return undefined;
}

function phrasesOf(sentence: Sentence, conversion: Conversion): Phrase[] {
  const phrases: Phrase[] = [];
  const due = sentence.tokens.filter(({ head }) => !head).map((top): [Token, Token | undefined] => [top, undefined]);
  for (const [top, head] of due) {
    const phrase: Phrase = { word: top, label: top.label, head, functionWords: [] };
    for (let step = demotion(top, conversion); step; step = demotion(step.child, conversion)) {
      phrase.functionWords.push({ token: phrase.word, label: step.label });
      phrase.word = step.child;
    }
    const chain = [...phrase.functionWords.map(({ token }) => token), phrase.word];
    for (const [at, token] of chain.entries()) {
      for (const child of token.children) if (child !== chain[at + 1]) due.push([child, phrase.word]);
    }
    phrases.push(phrase);
  }
  return phrases;
}

/**
 * Finds predicates by turning each tree into UD's and handing it to UD's finder. The sentence itself is changed, so
 * languages and observers see the tree that they know.
 */
export function convertingFinder(conversion: Conversion, findInUd: PredicateFinder): PredicateFinder {
  return (sentence) => {
    const phrases = phrasesOf(sentence, conversion);
    const labels = phrases.map(conversion.relabel);
    for (const [at, { word, head, functionWords }] of phrases.entries()) {
      sentence.reattach(word, head, head ? labels[at] : "root");
      for (const { token, label } of functionWords) sentence.reattach(token, word, label);
    }
    sentence.joinDependents();
    return findInUd(sentence);
  };
}

/** The function word of a phrase that has this label in UD. */
export function functionWord({ functionWords }: Phrase, label: string): Token | undefined {
  return functionWords.find((word) => word.label === label)?.token;
}
