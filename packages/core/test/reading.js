import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { defineLanguage, defineScheme, extract } from "verbclass";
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

/** The sentences of a source as a plugin sees them. */
export async function sentencesIn(source, options = {}) {
  const sentences = [];
  function see({ id, line, tokens }) {
    const words = tokens.map(({ form, lemma, upos, xpos, tag, head, label }) => {
      const feats = [...tag.features].map((pair) => pair.join("=")).join("|");
      return { form, lemma, upos, xpos, feats, head: head ? head.index + 1 : 0, label };
    });
    sentences.push({ id, line, words });
    return [];
  }
  const labels = [
    ...new Set(SAMPLE.toLowerCase().match(/(?<=\t\d+\t)\w+/g)),
    "nsubj",
    "obj",
    "det",
    "subj",
    "case",
    "obl",
    "--",
  ];
  const plugin = [
    defineScheme({ name: "seen", summary: "", labels, create: () => see }),
    defineLanguage({ name: "seen", summary: "", create: () => ({ clause() {}, chunk: see }) }),
  ];
  await clausesIn(source, { lang: "seen", scheme: "seen", plugin, ...options });
  return sentences;
}

export async function formsIn(source, options) {
  return (await sentencesIn(source, options)).map(({ words }) => words.map(({ form }) => form).join(" "));
}
