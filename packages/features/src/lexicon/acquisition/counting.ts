import { type Clause, defineClauseJob, defineCounter, Sentence, sentenceName, VerbclassError } from "@verbclass/core";
import { adjectiveOccurrences } from "./adjective-patterns.ts";
import { patternObserver } from "./clause-patterns.ts";
import type { Signature } from "./signature.ts";

/** In the `patterns` table: the feature that counts the occurrences themselves, beside their heads. */
export const OCCURRENCES = "*";

function observed(clause: Clause): string[] {
  if (clause.sentence instanceof Sentence) return clause.observations.pattern!;
  throw new VerbclassError("the table patterns cannot be counted from clauses", "Count the parser output itself");
}

export const patternsCounter = defineCounter({
  name: "patterns",
  summary: "For acquire: occurrences, heads and sentences of German verbs and adjectives, by what the parse allows",
  observers: [patternObserver.name],
  occurrences: adjectiveOccurrences,
  create: () => (clause, tally) => {
    const pattern = observed(clause);
    const signature = pattern[0];
    tally.add(OCCURRENCES, signature);
    for (let at = 1; at < pattern.length; at++) tally.add(pattern[at], signature);
    tally.exemplify(signature);
  },
});

/** One occurrence of a word, under the parser's lemma. */
export interface Sighting {
  sentence: string;
  word: string;
  form: string;
  signature: Signature;
  heads: string[];
  text: string;
}

export const sightingsJob = defineClauseJob({
  name: "sightings",
  summary: "Lists occurrences of verbs and adjectives with what their parse allows",
  start({ sentences, skipped }: { sentences?: ReadonlySet<string> | undefined; skipped?: ReadonlySet<string> }) {
    const found: Sighting[] = [];
    const take = (clause: Clause) => {
      if (skipped?.has(clause.verb)) return;
      const sentence = sentenceName(clause.sentence);
      if (sentences && !sentences.has(sentence)) return;
      const [signature = "", ...heads] = observed(clause);
      found.push({ sentence, word: clause.verb, form: clause.form, signature, heads, text: clause.sentence.text });
    };
    return { take, visit: (sentence) => adjectiveOccurrences(sentence).forEach(take), flush: () => found.splice(0) };
  },
});
