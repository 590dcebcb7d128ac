import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { defineLanguage, defineObserver, defineScheme, extract } from "verbclass";
import { conllu, ROOT } from "../../../test/support.js";

export const SAMPLE = readFileSync(join(ROOT, "examples/de-sample.conllu"), "utf8");

export const SLEEPS = conllu(
  "Der der DET ART Case=Nom 2 det; Bär Bär NOUN NN Case=Nom 3 nsubj; schläft schlafen VERB VVFIN VerbForm=Fin 0 root",
);
export const EATS = conllu(
  "Sie sie PRON PPER Case=Nom 2 nsubj; isst essen VERB VVFIN VerbForm=Fin 0 root; Brot Brot NOUN NN Case=Acc 2 obj",
);

/** A stream of some text or bytes, or of a list of chunks. */
export const from = (content) => Readable.from([content].flat().map((chunk) => Buffer.from(chunk)));

/** The clauses of a source, without their provenance. */
export async function clausesIn(source, options = {}) {
  const clauses = [];
  for await (const batch of extract(source, { lang: "de", preset: "d2", ...options })) clauses.push(...batch);
  return clauses.map(({ sentence, ...clause }) => ({ ...clause, text: sentence.text }));
}

const LABELS = [
  ...new Set(SAMPLE.toLowerCase().match(/(?<=\t\d+\t)\w+/g)),
  ..."amod advmod appos aux case compound conj det flat mark nmod nsubj obj obl subj --".split(" "),
];

/** A scheme and a language that make one clause of every sentence, so that an observer sees them all. */
const firstToken = (sentence) => [{ verb: sentence.at(0) }];
const clause = ({ verb }) => ({ verb: "x", slots: [], frames: [], observations: {}, sentence: verb.sentence });
const EVERY_SENTENCE = [
  defineScheme({ name: "every", summary: "", labels: LABELS, create: () => firstToken }),
  defineLanguage({ name: "every", summary: "", create: () => ({ clause, chunk: firstToken, lemma: () => "" }) }),
];

/** The sentences of a source as an observer sees them. */
export async function sentencesIn(source, options = {}) {
  const sentences = [];
  function see(_, { verb }) {
    const { id, line, tokens, text, metadata } = verb.sentence;
    const words = tokens.map(({ form, lemma, upos, xpos, tag, head, label }) => {
      const feats = [...tag.features].map((pair) => pair.join("=")).join("|");
      return { form, lemma, upos, xpos, feats, head: head ? head.index + 1 : 0, label };
    });
    sentences.push({ id, line, words, text, metadata });
    return [];
  }
  const plugin = [...EVERY_SENTENCE, defineObserver({ name: "seen", summary: "", create: () => see })];
  await clausesIn(source, { lang: "every", scheme: "every", table: ["seen"], plugin, ...options });
  return sentences;
}

export async function formsIn(source, options) {
  return (await sentencesIn(source, options)).map(({ words }) => words.map(({ form }) => form).join(" "));
}
