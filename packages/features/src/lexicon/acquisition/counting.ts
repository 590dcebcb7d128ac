import { type Clause, defineClauseJob, defineCounter, sentenceName, VerbclassError } from "@verbclass/core";
import { adjectiveOccurrences } from "./adjective-patterns.ts";
import { patternObserver } from "./clause-patterns.ts";
import type { Signature } from "./signature.ts";

/** In the `patterns` table: the feature that counts the occurrences themselves, beside their heads. */
export const OCCURRENCES = "*";

function observed(clause: Clause): string[] {
  // Clauses stored by release 0.1.0 have no token numbers, and came without the occurrences of adjectives.
  if (clause.observations.pattern && clause.token !== undefined) return clause.observations.pattern;
  if (clause.onlyFor) return clause.observations.pattern;
  throw new VerbclassError("the clauses lack what the table patterns needs", "Extract them with --table patterns");
}

export const patternsCounter = defineCounter({
  name: "patterns",
  summary: "For acquire: occurrences, heads and sentences of German verbs and adjectives, by what the parse allows",
  observers: [patternObserver.name],
  storedFor: ["de"],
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
    return { take, flush: () => found.splice(0) };
  },
});
