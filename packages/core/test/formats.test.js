import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { corenlpDocument, RENDERINGS, spacyDocument, stanzaDocument, wordsOf } from "../../../test/renderings.js";
import { DATA, file, ROOT, rowsOf, sh } from "../../../test/support.js";
import { clausesIn, EATS, formsIn, from, SAMPLE, SLEEPS, sentencesIn } from "./reading.js";

const SENTENCES = wordsOf(SAMPLE).slice(0, 120);
const TWO = wordsOf(SLEEPS + EATS);
const json = (value, indent) => from(JSON.stringify(value, null, indent));

describe("a format is recognised by its start", () => {
  const lacksMorphology = /corenlp|tei|conll09|tcf/;

  test.each(Object.keys(RENDERINGS).filter((name) => !lacksMorphology.test(name)))(
    "%s gives the clauses of CoNLL-U, also with CRLF and a byte-order mark",
    async (name) => {
      const expected = await clausesIn(from(RENDERINGS.conllu(SENTENCES)));
      const text = RENDERINGS[name](SENTENCES);
      expect(expected.length).toBeGreaterThan(120);
      expect(await clausesIn(from(text))).toEqual(expected);
      expect(await clausesIn(from(`\uFEFF${text.replaceAll("\n", "\r\n")}`))).toEqual(expected);
    },
  );

  test.each(Object.keys(RENDERINGS).filter((name) => lacksMorphology.test(name)))(
    "%s gives the words and trees",
    async (name) => {
      const outline = (words) => words.map(({ form, lemma, head }) => [form, lemma, name === "tei" || head]);
      const found = await sentencesIn(from(`\uFEFF${RENDERINGS[name](SENTENCES)}`));
      expect(found.map(({ words }) => outline(words))).toEqual(SENTENCES.map(outline));
    },
  );

  test("the content counts for more than the extension, and --from for more than both", async () => {
    const path = file("really-spacy.conllu", RENDERINGS["spacy JSON"](TWO));
    expect(await formsIn(path)).toEqual(["Der Bär schläft", "Sie isst Brot"]);
    await expect(formsIn(path, { from: "stanza" })).rejects.toThrow(/expected Stanza's list/);
  });

  test("raw text is told from parser output", async () => {
    await expect(clausesIn(from("Der Bär schläft.\n"))).rejects.toThrow(/raw text must be parsed first/);
  });
});

describe("column formats", () => {
  test("ParZu's tags and morphology become UD's", async () => {
    const [{ words }] = await sentencesIn(
      from(
        "#begin document a\n1\tIhm\ter\tPRO\tPPER\t3|Sg|Masc|Dat\t2\tobj\t_\t(1)\n2\tgraut\tgrauen\tV\tVVFIN\t3|Sg|Pres|Subj\t0\troot\t_\t_\n",
      ),
    );
    expect(words.map(({ upos, feats }) => [upos, feats])).toEqual([
      ["PRON", "PronType=Prs|Person=3|Number=Sing|Gender=Masc|Case=Dat"],
      ["VERB", "VerbForm=Fin|Person=3|Number=Sing|Tense=Pres|Mood=Sub"],
    ]);
  });

  test("CoNLL-2009 is read from the filled columns, whatever the number of argument columns", async () => {
    const predicted =
      "1\tBären\t_\tbär\t_\tNN\t_\tcase=nom|number=pl|gender=*\t-1\t2\t_\tSB\t_\t_\tA0\n2\tessen\t_\tessen\t_\tVVFIN\t_\t_\t-1\t0\t_\t--\tY\tessen.1\t_\n\n1\tJa\t_\tja\t_\tPTKANT\t_\t_\t-1\t0\t_\t--\t_\t_\n";
    const [{ words }, second] = await sentencesIn(from(predicted));
    expect(words[0]).toMatchObject({ lemma: "bär", upos: "NOUN", feats: "Case=Nom|Number=Plur", head: 2, label: "sb" });
    expect(second.words).toHaveLength(1);
    const [gold] = await sentencesIn(from("1\taß\tessen\taßen\tVVFIN\tNN\t_\t_\t0\t0\t--\t--\t_\t_\n"));
    expect(gold.words[0]).toMatchObject({ lemma: "essen", xpos: "VVFIN" });
  });

  test("CoNLL-U Plus may have ten columns in another order, and # as a first form", async () => {
    const text =
      "# global.columns = FORM ID UPOS LEMMA XPOS FEATS HEAD DEPREL DEPS MISC\n#\t1\tSYM\thash\t_\t_\t0\troot\t_\t_\n";
    expect((await sentencesIn(file("plus.conllu", text)))[0].words[0]).toMatchObject({ form: "#", lemma: "hash" });
  });

  test("columns that change within a file are refused", async () => {
    const text = "# global.columns = FORM LEMMA UPOS\na\tb\tX\n\n# global.columns = LEMMA FORM UPOS\nb\ta\tX\n";
    await expect(sentencesIn(from(text))).rejects.toThrow(/stream:4: the columns change/);
  });

  test("a damaged first line is blamed, and not the lines after it", async () => {
    await expect(clausesIn(from(SLEEPS.replace("\t_\t_\n", "\t_\n")))).rejects.toThrow(/:1: found 9 .* expected 10/);
  });

  const VERTICAL =
    '<doc id="d">\n<s id="one">\nA&amp;O\tNN\tA&amp;O-n\n<g/>\n<\t$(\t<-x\n</s>\n<s>\n12\tCARD\t12-m\n</s>\n</doc>\n';

  test("a vertical file is read by --columns, with its ids, entities and lempos", async () => {
    const found = await sentencesIn(from(VERTICAL), { columns: "word,tag,lempos" });
    expect(found.map(({ id, line, words }) => [id, line, words.map(({ form, lemma }) => `${form} ${lemma}`)])).toEqual([
      ["one", 3, ["A&O A&O", "< <"]],
      [undefined, 8, ["12 12"]],
    ]);
  });

  test("a vertical file without --columns, or with wrong ones, says so", async () => {
    await expect(sentencesIn(from(VERTICAL))).rejects.toThrow(/--columns word,pos/);
    await expect(sentencesIn(from(VERTICAL), { columns: "word,x,lemma" })).rejects.toThrow(/do not include UPOS/);
    await expect(sentencesIn(from(VERTICAL), { columns: "word,tag,lemma,x" })).rejects.toThrow(
      /:3: found 3 .* expected 4/,
    );
  });
});

describe("JSON", () => {
  test("spaCy's white space is left out, and its offsets count characters", async () => {
    const token = (id, start, end, dep, head) => ({ id, start, end, lemma: "x", pos: "X", dep, head });
    const document = {
      text: "😀 Ja\n\nSie \t lacht",
      sents: [
        { start: 0, end: 6 },
        { start: 6, end: 17 },
      ],
      tokens: [
        token(0, 0, 1, "punct", 1),
        token(1, 2, 4, "ROOT", 1),
        token(2, 4, 6, "dep", 1),
        token(3, 6, 9, "sb", 4),
        token(4, 10, 12, "dep", 5),
        token(5, 12, 17, "ROOT", 5),
      ],
    };
    const found = await sentencesIn(json(document));
    expect(found.map(({ words }) => words.map(({ form, head }) => `${form} ${head}`))).toEqual([
      ["😀 2", "Ja 0"],
      ["Sie 2", "lacht 0"],
    ]);
  });

  test("Stanza's entries for contractions are not in the tree, in a document or a list of them", async () => {
    const document = stanzaDocument(TWO);
    document[0].unshift({ id: [1, 2], text: "Derbär" });
    const forms = ["Der Bär schläft", "Sie isst Brot"];
    expect(await formsIn(json(document, 2))).toEqual(forms);
    expect(await formsIn(json([document, [], document], 2))).toEqual([...forms, ...forms]);
    expect(await formsIn(from(JSON.stringify(document, null, 2).repeat(2)))).toEqual([...forms, ...forms]);
  });

  test("CoreNLP's Penn tags are enough for English clauses", async () => {
    const words = [
      { id: 1, form: "She", lemma: "she", xpos: "PRP", head: 3, label: "nsubj" },
      { id: 2, form: "has", lemma: "have", xpos: "VBZ", head: 3, label: "aux" },
      { id: 3, form: "eaten", lemma: "eat", xpos: "VBN", head: 0 },
      { id: 4, form: "pears", lemma: "pear", xpos: "NNS", head: 3, label: "obj" },
    ];
    expect(await clausesIn(json(corenlpDocument([words]), 2), { lang: "en" })).toMatchObject([
      { verb: "eat", frames: ["na"] },
    ]);
  });

  test("sentences that share a line are told apart", () => {
    file("two.jsonl", `\n${RENDERINGS["spacy JSON Lines"](TWO)}`);
    const { stdout } = sh("verbclass extract two.jsonl --lang de --format tsv");
    const rows = rowsOf(stdout);
    expect(rows.map(({ sentence }) => sentence)).toEqual(["two.jsonl:2", "two.jsonl:2#2"]);
    const listing = `verbclass concordance --lang de --verb ${rows[1].verb} --repair none --format tsv`;
    for (const line of [`${listing} two.jsonl`, `verbclass extract two.jsonl --lang de | ${listing}`]) {
      expect(rowsOf(sh(line).stdout).at(-1).sentence).toBe("two.jsonl:2#2");
    }
  });

  test("a damaged line of JSON Lines stops the run or is skipped, even the first", async () => {
    const line = RENDERINGS["spacy JSON Lines"](TWO);
    const cut = `${line.slice(0, 90)}x\n`;
    await expect(formsIn(from(line + cut + line))).rejects.toThrow(/stream:2: the JSON is damaged/);
    expect(await formsIn(from(cut + line + cut + line), { skipInvalid: true })).toHaveLength(4);
  });

  test("a list that is cut short is refused with its line, even with --skip-invalid", async () => {
    const text = RENDERINGS["spacy JSON"](TWO).split("\n").slice(0, 30).join("\n");
    await expect(formsIn(from(text), { skipInvalid: true })).rejects.toThrow(/stream:30: the JSON is damaged/);
  });

  test("a bad tree names the line of its document and its sentence", async () => {
    const [good, bad] = [spacyDocument(TWO), spacyDocument(TWO)];
    bad.tokens[4].head = 5;
    const line = JSON.stringify(good, null, 1).split("\n").length + 2;
    await expect(formsIn(json([good, bad], 1))).rejects.toThrow(
      new RegExp(`:${line}: in sentence 2 from here, .*cycle`),
    );
    bad.tokens[4].head = 0;
    await expect(formsIn(json([good, bad], 1))).rejects.toThrow(/outside its sentence/);
    expect(await formsIn(json([bad, good], 1), { skipInvalid: true })).toHaveLength(2);
  });

  test("a spaCy text that was changed after parsing is refused", async () => {
    const document = spacyDocument(TWO);
    await expect(formsIn(json({ ...document, text: document.text.normalize("NFD") }))).rejects.toThrow(
      /do not fit the text/,
    );
  });

  test("JSON of another shape is described", async () => {
    await expect(formsIn(json([{ title: "a", body: "b" }], 1))).rejects.toThrow(
      /the keys "title, body", expected a spaCy/,
    );
  });
});

describe("TEI", () => {
  const tei = (body, prologue = "") =>
    from(`${prologue}<TEI xmlns="http://www.tei-c.org/ns/1.0"><text>\n${body}\n</text></TEI>`);

  test("words keep their sentence's id, their line and the text of their markup", async () => {
    const body = `<p><s xml:id="s1">\n<name><w lemma="R&amp;D" pos="NOUN" msd="Case=Nom"><hi>R</hi>&amp;D</w></name>
      <w>zum<w lemma="zu" msd="UPosTag=ADP" norm="zu"/><w lemma="der" pos="ART" norm="dem"/></w><pc>.</pc></s></p>
      <head><w lemma="Ende" pos="NN">Ende</w></head>`;
    const found = await sentencesIn(tei(body));
    expect(found.map(({ id, line, words }) => [id, line, words.map(({ form, upos }) => `${form} ${upos}`)])).toEqual([
      ["s1", 3, ["R&D NOUN", "zu ADP", "dem DET", ". PUNCT"]],
      [undefined, 5, ["Ende NOUN"]],
    ]);
  });

  test("a file that is cut short, or not tagged, is refused", async () => {
    await expect(formsIn(from(RENDERINGS.tei(TWO).slice(0, -20)))).rejects.toThrow(
      /stream:\d+: the XML is not well formed/,
    );
    await expect(formsIn(tei("<p>Der Bär schläft.</p>"))).rejects.toThrow(/no <w> element/);
  });

  test("no external entity is resolved", async () => {
    const prologue = `<!DOCTYPE TEI [<!ENTITY outside SYSTEM "file://${file("outside.txt", "outside")}">]>`;
    await expect(formsIn(tei('<s><w lemma="a">&outside;</w></s>', prologue))).rejects.toThrow(/undefined entity/);
  });
});

describe.skipIf(!DATA)("real parser output", () => {
  test.each(["de", "en"])("spaCy's JSON, JSON Lines and CoNLL-U give the same clauses in %s", async (lang) => {
    const read = (extension) => clausesIn(join(DATA, lang, `parsers/spacy-pud.${extension}`), { lang });
    const expected = JSON.stringify(await read("conllu"));
    expect(expected.length).toBeGreaterThan(500_000);
    expect(JSON.stringify(await read("json"))).toBe(expected);
    expect(JSON.stringify(await read("jsonl"))).toBe(expected);
  });

  test.each([
    ["de/parsers/mate.conll09", "de", "vorbeikommen"],
    ["de/parsers/parzu.conll", "de", "vorbereiten"],
    ["hu/eltec/HU00719.xml", "hu", "kér"],
  ])("%s is read", async (path, lang, verb) => {
    expect((await clausesIn(join(DATA, path), { lang })).map((clause) => clause.verb)).toContain(verb);
  });
});

const PYTHON = process.env.VERBCLASS_PYTHON;
const hasSpacy = PYTHON && spawnSync(PYTHON, ["-c", "import spacy, de_core_news_lg"]).status === 0;

test.skipIf(!hasSpacy)("the spaCy recipe leads from raw text to clauses", () => {
  const recipe = join(ROOT, "examples/spacy-to-conllu.py");
  const [first] = readFileSync(join(ROOT, "examples/de-sample.txt"), "utf8").split("\n");
  const input = `\uFEFF${first}\r\n\n  Der Zug \t fährt ab.  Wir warten auf den Bus.\n`;
  const { stdout } = sh(`"${PYTHON}" "${recipe}" de_core_news_lg | verbclass extract --lang de --format tsv`, {
    input,
  });
  expect(rowsOf(stdout).map(({ sentence, verb }) => `${sentence} ${verb}`)).toEqual([
    "1-1 kaufen",
    "3-1 abfahren",
    "3-2 warten",
  ]);
});
