import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { count } from "verbclass";
import { describe, expect, test } from "vitest";
import { conllu, DATA } from "../../../test/support.js";
import { clausesIn, EATS, formsIn, from, SLEEPS, sentencesIn } from "./reading.js";

const BOTH = SLEEPS + EATS;
const verbsIn = async (text, options) => (await clausesIn(from(text), options)).map(({ verb }) => verb);

describe("gives the clauses of a clean file", () => {
  const crlf = BOTH.replaceAll("\n", "\r\n");

  test.each([
    ["with a range line", BOTH.replace("1\tDer", "1-2\tDerbär\t_\t_\t_\t_\t_\t_\t_\t_\n1\tDer")],
    ["with an elided verb", BOTH.replace("3\tBrot", "2.1\ttrinkt\ttrinken\tVERB\tVVFIN\t_\t_\t_\t2:conj\t_\n3\tBrot")],
    ["with CRLF", crlf],
    ["with CR alone", `# sent_id = 1\n${BOTH}`.replaceAll("\n", "\r")],
    ["with a chunk boundary between CR and LF", crlf.split(/(?<=\r)/)],
    ["with a byte-order mark on each of two concatenated files", `\uFEFF${SLEEPS}\uFEFF# sent_id = 2\n${EATS}`],
    ["without a blank line at the end", BOTH.trimEnd()],
    ["without a blank line between sentences", `${SLEEPS.trimEnd()}\n${EATS}`],
    ["with spaces or tabs on the blank lines", BOTH.replaceAll("\n\n", "\n \t\t\n")],
    ["with spaces in MISC", BOTH.replaceAll("\t_\n", "\tGloss=a b\n")],
    [
      "with spaces around a lemma, tag or label",
      BOTH.replace("\tessen\tVERB", "\tessen \t VERB").replace("\tobj", "\t obj"),
    ],
    ["with decomposed umlauts", BOTH.normalize("NFD")],
  ])("%s", async (_, text) => {
    const expected = await clausesIn(from(BOTH));
    expect(expected.map(({ verb, frames }) => [verb, frames[0]])).toEqual([
      ["schlafen", "n"],
      ["essen", "na"],
    ]);
    expect(await clausesIn(from(text))).toEqual(expected);
  });
});

test("spaces and # in a form or lemma are data", async () => {
  const text = "1\t#\t#\tSYM\t_\t_\t2\tdet\t_\t_\n2\t100 000\t100 000\tNUM\t_\t_\t0\troot\t_\t_\n";
  const [{ words }] = await sentencesIn(from(text));
  expect(words.map(({ form, lemma }) => [form, lemma])).toEqual([
    ["#", "#"],
    ["100 000", "100 000"],
  ]);
});

test.each(["_", ""])("a lemma %j is missing, and names no verb", async (lemma) => {
  const verbs = await verbsIn(BOTH.replace("\tschlafen\t", `\t${lemma}\t`));
  expect(verbs).toContain("essen");
  expect(verbs).not.toContain(lemma);
});

test("several roots are a forest", async () => {
  const text = conllu(
    "Er er PRON PPER Case=Nom 2 nsubj; kommt kommen VERB VVFIN _ 0 root; sie sie PRON PPER Case=Nom 4 nsubj; geht gehen VERB VVFIN _ 0 root",
  );
  expect(await verbsIn(text)).toEqual(["kommen", "gehen"]);
});

test.each(["__proto__", "constructor", "toString"])("%s is an ordinary word, tag and feature", async (word) => {
  const text = conllu(`${word} ${word} NOUN ${word} ${word}=${word} 2 nsubj; ${word} ${word} VERB VB ${word} 0 root`);
  const counts = await count(from(text + text), { lang: "en" });
  expect([...counts.frequencies()]).toEqual([[word.toLowerCase(), 2]]);
});

describe("a damaged sentence", () => {
  const DAMAGE = [
    [
      "spaces where tabs belong",
      EATS.replace("2\tisst\tessen", "2 isst essen"),
      /stream:6: found 8 tab-separated columns, expected 10/,
    ],
    ["a cycle", EATS.replace("0\troot", "3\troot"), /stream:6: .*cycle/],
    ["a head outside it", EATS.replace("2\tobj", "9\tobj"), /stream:7: head 9 lies outside/],
    ["a head that is no number", EATS.replace("2\tobj", "x\tobj"), /stream:7: found head "x"/],
    ["a gap in the ids", EATS.replace("3\tBrot", "4\tBrot"), /stream:7: found token id "4", expected 3/],
    ["a label without a head", EATS.replace("2\tobj", "_\tobj"), /stream:7: .*label "obj" but no head/],
  ];

  test.each(DAMAGE)("with %s stops the run at its line, or is skipped and reported", async (_, damaged, message) => {
    const text = SLEEPS + damaged + SLEEPS;
    await expect(verbsIn(text)).rejects.toThrow(message);
    const notes = [];
    expect(await verbsIn(text, { skipInvalid: true, onNote: (note) => notes.push(note) })).toEqual([
      "schlafen",
      "schlafen",
    ]);
    expect(notes[0]).toMatch(message);
    expect(notes[1]).toBe("damaged sentences skipped: 1 (1 in stream)");
  });

  test("has its line in the file, past the first block", async () => {
    const text = SLEEPS.repeat(12_000) + DAMAGE[2][1];
    await expect(count(from(text), { lang: "de", preset: "d1", jobs: 2 })).rejects.toThrow(/stream:48003: head 9/);
  });

  test("is not skipped when there is no other", async () => {
    await expect(verbsIn(BOTH.replaceAll("\t", " "), { skipInvalid: true })).rejects.toThrow(
      /all 2 sentences are damaged/,
    );
  });
});

test("text that is tagged but not parsed is no empty success", async () => {
  const text = BOTH.replace(/\t\d\t\w+\t_\t_/g, "\t_\t_\t_\t_");
  await expect(verbsIn(text)).rejects.toThrow(/stream:1: the sentence has no parse/);
  await expect(verbsIn(text, { skipInvalid: true })).rejects.toThrow(/no parse/);
});

test("a corpus whose tags show no verb is no empty success", async () => {
  await expect(verbsIn(BOTH.replace(/VERB\tVVFIN/g, "V\tV.Full").repeat(1000))).rejects.toThrow(/found no verb/);
});

describe.skipIf(!DATA)("the UD validator's files", () => {
  const folder = join(DATA ?? "", "conllu-tests");
  /** The line of the fault, in each file whose meaning is not clear. */
  const REFUSED = {
    "invalid-level1/columns-format": 4,
    "invalid-level1/empty-head": 4,
    "invalid-level1/id-starting-from-2": 9,
    "invalid-level1/invalid-line": 5,
    "invalid-level1/invalid-word-interval": 5,
    "invalid-level1/nan-id": 9,
    "invalid-level1/nonsequential-id": 5,
    "invalid-level1/tanl-broken": 16,
    "invalid-level1/word-id-sequence-2": 4,
    "invalid-level1/word-id-sequence": 5,
    "invalid-level2/cyclic-deps": 5,
    "invalid-level2/invalid-head": 5,
    "invalid-level2/invalid-range-format": 5,
    "invalid-level2/self-cycle-head": 5,
  };
  const names = DATA ? readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".conllu")) : [];

  test.each(names)("%s is read whole or refused at its line", async (name) => {
    const path = join(folder, name);
    const line = REFUSED[name.replace(".conllu", "")];
    const counting = count(path, { lang: "ud", preset: "d1" });
    if (line) return expect(counting).rejects.toThrow(`${path}:${line}: `);
    expect((await counting).totals.tokens).toBe(readFileSync(path, "utf8").match(/^\d+\t/gm)?.length ?? 0);
  });
});

test("an empty file has no sentences", async () => {
  expect(await formsIn(from(""))).toEqual([]);
  expect(await formsIn(from("[]\n"))).toEqual([]);
});
