// Small files, parts of a JSON document and large tables each take a faster way, which must change no result.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "verbclass";
import { expect, test } from "vitest";
import { RENDERINGS, wordsOf } from "../../../test/renderings.js";
import { file, scratch, sh } from "../../../test/support.js";
import { clausesIn, EATS, from, SAMPLE, SLEEPS, sentencesIn } from "./reading.js";

function folderOf(name, texts) {
  mkdirSync(join(scratch, name));
  for (const [place, text] of texts.entries()) file(`${name}/${1000 + place}.conllu`, text);
  return join(scratch, name);
}

test("a file for each sentence gives the clauses of the whole text", async () => {
  const folder = folderOf("sentences", SAMPLE.split(/(?<=\n\n)/));
  expect(await clausesIn(folder)).toEqual(await clausesIn(from(SAMPLE)));
});

test("a fault among small files is placed in its own file", async () => {
  const folder = folderOf("damaged", Array(300).fill(SLEEPS).with(270, `${EATS}1\tshort\n\n${SLEEPS}`));
  await expect(clausesIn(folder)).rejects.toMatchObject({ place: { file: join(folder, "1270.conllu"), line: 5 } });
});

test.each(["spacy JSON", "stanza JSON", "corenlp JSON"])("%s reads the same wherever it is cut", async (format) => {
  const sentences = wordsOf(SAMPLE).slice(0, 6);
  for (const [place, form] of ['"', "\\", '\\"}', "[{", "]"].entries()) sentences[place][0].form = form;
  const text = RENDERINGS[format](sentences);
  const whole = await sentencesIn(from(text));
  expect(whole.map(({ words }) => words[0].form)).toEqual(sentences.map(([{ form }]) => form));
  const random = seededRandom(1);
  for (const longest of [2, 40, 900]) {
    const chunks = [];
    for (let at = 0; at < text.length; at += chunks.at(-1).length) {
      chunks.push(text.slice(at, at + 1 + Math.floor(random() * longest)));
    }
    expect(await sentencesIn(from(chunks))).toEqual(whole);
  }
});

test("the tables of a large counts file are the same on any number of threads", () => {
  const { stdout } = sh("verbclass count --lang de", { input: SAMPLE });
  const lines = stdout.split(/(?<=\n)/);
  // Rows that are repeated add up.
  const body = lines.slice(1, -1).map((line) => line.repeat(Math.ceil(40e6 / stdout.length)));
  file("large.counts", [lines[0], ...body, lines.at(-1)].join(""));
  const [one, two] = [1, 2].map((jobs) => sh(`verbclass lexicon large.counts --format tsv --jobs ${jobs}`).stdout);
  expect(one).toContain("kaufen\t");
  expect(two).toBe(one);
});
