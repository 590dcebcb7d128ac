import { Readable } from "node:stream";
import { count, LIMITS, listInputs, readClasses } from "verbclass";
import { expect, test } from "vitest";
import { clausesOf, conllu, file, sh, streamOf } from "../../../test/support.js";

const D1 = { lang: "de", preset: "d1", jobs: 1 };
const SENTENCE = conllu("Es es PRON PPER Case=Nom 2 nsubj; regnet regnen VERB VVFIN _ 0 root");

/** A stream that never ends, so that a reader without a limit would not either. */
function endless(start, piece) {
  const chunk = Buffer.from(piece.repeat((1 << 20) / piece.length));
  return Readable.from(
    (function* () {
      for (yield Buffer.from(start); ; ) yield chunk;
    })(),
  );
}

/** One sentence in which each verb depends on the one before. */
function chain(length, label) {
  const token = (at) => `${at + 1}\tsagt\tsagen\tVERB\tVVFIN\t_\t${at}\t${at ? label : "root"}\t_\t_\n`;
  return Array.from({ length }, (_, at) => token(at)).join("");
}

test.each([
  ["a line", SENTENCE, "x", /stream:4: a line or sentence is longer than 64 MB/],
  ["a line of JSON Lines", '{"text": "", "tokens": []}\n{"text": "', "x", /stream:2: a line or sentence is longer/],
  ["a JSON document", '[\n{"text": "', "x", /stream:2: a document is longer than 64 MB/],
  ["the text of an XML element", "<TEI>\n<s><w>", "x", /stream:2: a sentence is longer than 64 MB/],
  ["the nesting of JSON", '{"text": ', "[", /stream:1: the JSON is nested more than 500 deep/],
  ["the nesting of XML", "<TEI>", "<hi>", /stream:1: elements are nested more than 500 deep/],
])("%s has a limit", async (_, start, piece, message) => {
  await expect(count(endless(start, piece), D1)).rejects.toThrow(message);
});

test("a table has a limit", async () => {
  const [input] = await listInputs(endless("", "laufen\tMotion\n"));
  await expect(readClasses(input)).rejects.toThrow(/larger than 64 MB/);
});

test("a sentence past the limit is refused at its line, or skipped", async () => {
  const text = `${chain(LIMITS.sentenceTokens + 1, "conj")}\n${SENTENCE}`;
  await expect(count(streamOf(text), D1)).rejects.toThrow(/stream:20001: a sentence has more than 20000 tokens/);
  expect((await count(streamOf(text), { ...D1, skipInvalid: true })).totals.sentences).toBe(1);
});

test.each(["conj", "ccomp", "cj"])(
  "a chain of %s at the limit gives all its clauses, each with a short text",
  async (label) => {
    const clauses = await clausesOf(chain(LIMITS.sentenceTokens, label));
    expect(clauses.length).toBe(LIMITS.sentenceTokens);
    expect(clauses[0].sentence.text).toMatch(/^(sagt ){800,820}…$/);
  },
);

test.skipIf(process.platform !== "linux")("under ulimit a line without end is refused, and a sentence is read", () => {
  file("rain.conllu", SENTENCE);
  const limited = (input) => sh(`ulimit -v 2000000 -t 30; verbclass count ${input} --lang de -j 1`);
  expect(limited("<(yes 1 | tr -d '\\n')")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^verbclass: .*longer than 64 MB.*\n$/),
  });
  expect(limited("rain.conllu").status).toBe(0);
});
