import { join } from "node:path";
import fc from "fast-check";
import { count } from "verbclass";
import { describe, expect, test } from "vitest";
import { DATA, file } from "../../../test/support.js";
import { EATS, from, SLEEPS, sentencesIn } from "./reading.js";

const metadataIn = async (text, options) => (await sentencesIn(from(text), options)).map(({ metadata }) => metadata);

describe("CoNLL-U comments", () => {
  const TEXT = [
    `# sent_id = 0\n# text = a = b\n${EATS}`,
    `# newdoc id = a\n# global.Entity = x\n# year = 1999\n# newpar id = p\n# sent_id = 1\n# meta::genre = bio\n# speaker = Jö\n${EATS}`,
    `# sent_id = 2\n# text_en = She eats\n${EATS}`,
    `# a remark\n${EATS}`,
    `# year = 2000\n1-2\tSieisst\t_\t_\t_\t_\t_\t_\t_\t_\n${EATS}`,
    `# newdoc\n${EATS}`,
    `# newdoc id = b\n# year = 1850\n\n${EATS}`,
  ].join("");
  const a = { document: "a", year: "1999", "meta::genre": "bio" };

  test.each([
    ["a clean file", TEXT],
    ["CRLF and decomposed accents", TEXT.replaceAll("\n", "\r\n").normalize("NFD")],
    ["byte-order marks", TEXT.replaceAll("# newdoc", "\uFEFF# newdoc")],
  ])("hold for their sentence or their document, in %s", async (_, text) => {
    const found = await metadataIn(text);
    expect(found).toEqual([
      {},
      { ...a, speaker: "Jö" },
      a,
      a,
      { ...a, year: "2000" },
      {},
      { document: "b", year: "1850" },
    ]);
    expect(found[2]).toBe(found[3]);
  });
});

test("the attributes of a vertical file's structures are named as in CWB", async () => {
  const text = `<text id="t" title="&quot;A&quot; &amp; B" year='1999'>\n<p n=1>\n<s id="1" mood="calm">\n<name type="x">\nA&amp;O\tNN\tA\n</name>\n</s>\n</p>
<pb n="2"/>\n<s id="2">\nb\tNN\tb\n</s>\n</text>\n<s>\nc\tNN\tc\n</s>\n`;
  const outer = { text_id: "t", text_title: '"A" & B', text_year: "1999" };
  expect(await metadataIn(text, { columns: "word,pos,lemma" })).toEqual([
    { ...outer, p_n: "1", s_mood: "calm" },
    outer,
    {},
  ]);
});

test("TEI gives its document, division and speaker", async () => {
  const s = '<s><w lemma="a" pos="X">a</w></s>';
  const text = `<teiCorpus><TEI xml:id="d1"><text><div type="debate"><u xml:id="u1" who="#Kim"><seg>${s}${s}</seg></u>${s}</div></text></TEI>
    <TEI xml:id="d2"><text><w lemma="a" pos="X">a</w></text></TEI></teiCorpus>`;
  const div = { document: "d1", div_type: "debate" };
  const kim = { ...div, u_id: "u1", who: "Kim" };
  expect(await metadataIn(text)).toEqual([kim, kim, div, { document: "d2" }]);
});

describe.each([
  ["conllu", "document", (n, size) => `# newdoc id = d${n}\n${SLEEPS.replaceAll("Bär", `d${n}`).repeat(size)}`],
  [
    "vrt",
    "text_id",
    (n, size) =>
      `<!-- #vrt positional-attributes: word lemma pos head deprel x -->\n<text id="d${n}">\n${`<s>\nd${n}\td${n}\tNN\t2\tnsubj\t${"x".repeat(80)}\nruht\truhen\tVVFIN\t0\troot\tx\n</s>\n`.repeat(size)}</text>\n`,
  ],
])("wherever the blocks of %s are cut", (extension, key, documentOf) => {
  test("each sentence has its own document", async () => {
    const sizes = fc.array(fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 7000, max: 20_000 })), {
      minLength: 3,
      maxLength: 4,
    });
    const property = fc.asyncProperty(sizes, async (documents) => {
      const found = await metadataIn(documents.map((size, n) => documentOf(n, size)).join(""));
      const expected = documents.flatMap((size, n) => Array(size).fill(`d${n}`));
      expect(found.map((metadata) => metadata[key]).join() === expected.join()).toBe(true);
      expect(new Set(found).size).toBe(documents.length);
    });
    await fc.assert(property, { seed: 3, numRuns: 2 });
  });

  test("threads see the same", async () => {
    const observer = `export default { kind: "observer", name: "source", summary: "", create: () => (clause) => [clause.sentence.metadata.${key}] };`;
    const path = file(`large.${extension}`, [50_000, 1, 60_000].map((size, n) => documentOf(n, size)).join(""));
    const options = { lang: "de", preset: "d1", plugin: [file(`${key}.mjs`, observer)], table: ["source"], jobs: 2 };
    const counts = await count(path, options);
    const [verb] = counts.frequencies().keys();
    expect(Object.fromEntries(counts.table("source").features(verb))).toEqual({ d0: 50_000, d1: 1, d2: 60_000 });
  });
});

test("a sentence's text splits into its tokens at plain spaces", async () => {
  const [{ text, words }] = await sentencesIn(from(EATS.replace("\tBrot\t", "\t100 000 Brote\t")));
  expect(text.split(" ")).toEqual(["Sie", "isst", "100\u00a0000\u00a0Brote"]);
  expect(words[2].form).toBe("100 000 Brote");
});

test.skipIf(!DATA)("the header of a GUM document holds to its end", async () => {
  const { metadata } = (await sentencesIn(join(DATA, "en/trees/ud/GUM_bio_hadid.conllu"))).at(-1);
  expect(metadata).toMatchObject({ document: "GUM_bio_hadid", "meta::genre": "bio" });
});
