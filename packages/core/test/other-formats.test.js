import { readFileSync } from "node:fs";
import { join } from "node:path";
import { count } from "verbclass";
import { describe, expect, test } from "vitest";
import { RENDERINGS, wordsOf } from "../../../test/renderings.js";
import { conllu, file, ROOT, sh } from "../../../test/support.js";
import { clausesIn, EATS, formsIn, from, SLEEPS, sentencesIn } from "./reading.js";

const fixture = (name) => join(ROOT, "packages/core/test/fixtures", name);
const textOf = (name) => readFileSync(fixture(name), "utf8");
const framesIn = async (source, options) =>
  (await clausesIn(source, options)).map(({ verb, frames }) => `${verb} ${frames[0]}`).join(", ");
const treesIn = async (text, options) =>
  (await sentencesIn(from(text), options)).map(({ words }) =>
    words.map(({ form, head }) => `${form}>${head}`).join(" "),
  );

test.each([
  ["corenlp-seven.conll", "en", "sing n"],
  ["corenlp-zh.json", "zh", "吃 na"],
  ["emtsv.tsv", "hu", "nevet n"],
  ["extra-columns.conllu", "de", "backen na"],
  ["korap-partial-heads.conllu", "de", "backen na, lachen n"],
  ["korp.vrt", "fi", "syödä na"],
  ["parlamint-de.xml", "de", "backen na"],
  ["parlamint-hu.xml", "hu", "olvas na"],
  ["pukwac.vrt", "en", "feed na"],
  ["self-head.conllu", "de", "lachen n"],
  ["stanza-serialized.json", "de", "gehen np"],
  ["tcf.xml", "de", "lachen n"],
  ["trankit.json", "de", "gehen np"],
  ["udpipe-r.tsv", "en", "sing n, sing n"],
])("%s is read, with its name or without, and its token numbers fit its text", async (name, lang, frames) => {
  expect(await framesIn(fixture(name), { lang })).toBe(frames);
  const clauses = await clausesIn(from(textOf(name)), { lang });
  expect(clauses).toEqual(await clausesIn(fixture(name), { lang }));
  for (const { text, token, form } of clauses) expect(text.split(" ")[token - 1]).toBe(form);
});

describe("column formats", () => {
  test("a verb without a head is outside the tree, and gives no clause", async () => {
    const text = EATS.replace("\n\n", "\n4\tsieh\tsehen\tVERB\tVVIMP\t_\t_\t_\t_\t_\n");
    expect(await framesIn(from(text))).toBe("essen na");
  });

  test("only a root may be its own head", async () => {
    await expect(clausesIn(from(EATS.replace("2\tobj", "3\tobj")))).rejects.toThrow(/:3: .*cycle/);
  });

  test("a sentence that the parser gave up on can be skipped", async () => {
    const text = SLEEPS + EATS.replace(/\t\d\t\w+\t_\t_/g, "\t_\t_\t_\t_") + SLEEPS;
    await expect(clausesIn(from(text))).rejects.toThrow(/:5: the sentence has no parse/);
    const { totals } = await count(from(text), { lang: "de", skipInvalid: true });
    expect(totals).toMatchObject({ sentences: 2, clauses: 2 });
  });

  test.each(["\n", "\n\n", "\n \n"])("the form %j spoils one sentence", async (form) => {
    const text = textOf("spacy-newline.conllu").replace("\t\n\t\n\t", `\t${form}\t${form}\t`);
    await expect(clausesIn(from(text), { lang: "en" })).rejects.toThrow(/:3: .*line break/);
    const notes = [];
    const options = { lang: "en", skipInvalid: true, onNote: (note) => notes.push(note) };
    expect(await framesIn(from(text), options)).toBe("hum n");
    expect(notes).toContain("damaged sentences skipped: 1 (1 in stream)");
  });

  test("CoNLL-2008 is read from its split columns", async () => {
    const text =
      "1\tKim\tkim\tNNP\tNNP\tKim\tkim\tNNP\t2\tSBJ\t_\tA0\n2\tsings\tsing\tVBZ\tVBZ\tsings\tsing\tVBZ\t0\tROOT\tsing.01\t_\n";
    expect(await framesIn(from(text), { lang: "en" })).toBe("sing n");
  });

  test("--columns keeps the comments of CoNLL", async () => {
    const text = "# newdoc id = d\n# sent_id = a\nlacht\tVVFIN\t0\troot\n";
    const found = await sentencesIn(from(text), { columns: "word,pos,head,deprel" });
    expect(found).toMatchObject([{ id: "a", metadata: { document: "d" } }]);
  });
});

describe("tables", () => {
  const HEADER = "doc_id,sentence_id,token_id,token,lemma,pos,head_token_id,dep_rel\n";

  test.each(["R's write.csv", "R's write.table", "spacyr", "emtsv"])("%s keeps awkward words", async (name) => {
    const forms = ['"', ",", "NA", "#", "a b", "'", '"'];
    const sentence = forms.map((form, at) => ({ ...wordsOf(EATS)[0][0], id: at + 1, form, lemma: form, head: at }));
    const [{ words }] = await sentencesIn(from(RENDERINGS[name]([sentence])));
    expect(words.map(({ form, lemma }) => [form, lemma])).toEqual(forms.map((form) => [form, form]));
  });

  test("ids may start at 0, run through a document or have gaps, and contractions are left out", async () => {
    const rows =
      "a,1,0,x,x,X,1,obj\na,1,1,y,y,X,1,ROOT\na,2,2-3,uv,NA,NA,NA,NA\na,2,2,u,u,X,5.0,obj\na,2,5,v,v,X,0,root\nb,2,1,w,w,X,0,root\n";
    expect(await treesIn(HEADER + rows)).toEqual(["x>2 y>0", "u>2 v>0", "w>0"]);
    const found = await sentencesIn(from(HEADER + rows));
    expect(found.map(({ id, metadata }) => `${id} ${metadata.document}`)).toEqual(["a-1 a", "a-2 a", "b-2 b"]);
  });

  test("a quoted line break counts in the line of an error, and only its sentence is skipped", async () => {
    const text = `${HEADER}a,1,1,x,x,X,1,ROOT\na,1,2,"\n","\n",SPACE,1,obj\na,2,1,y,y,X,7,obj\na,3,1,z\na,3,2,z,z,X,1,obj\n`;
    await expect(treesIn(text)).rejects.toThrow(/:6: head "7" lies outside/);
    expect(await treesIn(text, { skipInvalid: true })).toEqual(["x>0 >1"]);
  });

  test("a blank row within a sentence is only a gap", async () => {
    const text = RENDERINGS.emtsv(wordsOf(SLEEPS + EATS)).replace(/\n(Bär|Brot)/g, "\n\n$1");
    expect(await formsIn(from(text))).toEqual(["Der Bär schläft", "Sie isst Brot"]);
  });

  test("concatenated tables repeat their header, and --columns replaces it", async () => {
    const text = textOf("udpipe-r.tsv");
    expect(await formsIn(from(text + text))).toHaveLength(4);
    const columns = "_,_,sentence_id,_,id,_,form,upos,xpos,feats,head,deprel,_,_";
    expect(await formsIn(from(text), { columns })).toEqual(["Kim sing", "Kim sing"]);
  });
});

describe("XML", () => {
  test("TEI's tree may be on its words, and links of other kinds are left out", async () => {
    const text = `<TEI><s><w n="1" head="2" deprel="nsubj" pos="N">a</w><w n="2" head="0" deprel="root" pos="V">b</w>
      <linkGrp type="SRL" targFunc="head argument"><link ana="srl:ACT" target="#x #y"/></linkGrp></s></TEI>`;
    expect(await treesIn(text)).toEqual(["a>2 b>0"]);
  });

  test("a link to another sentence is refused at its line", async () => {
    await expect(treesIn(textOf("parlamint-de.xml").replace("#s1.3", "#s2.3"))).rejects.toThrow(
      /:8: a link names .*s2.3/,
    );
  });

  test("TCF's morphology is read, and what depends on an empty token is a root", async () => {
    const analysis = `<morphology><analysis tokenIDs="a"><tag><fs><f name="case">nominative</f><f name="number">singular</f></fs></tag></analysis></morphology>`;
    const text = textOf("tcf.xml")
      .replace("<depparsing", `${analysis}<depparsing`)
      .replace(
        '<dependency depIDs="b" func="ROOT"/>',
        '<dependency govIDs="e" depIDs="b" func="OC"/><emptytoks><emptytok ID="e"/></emptytoks>',
      );
    const [{ words }] = await sentencesIn(from(text));
    expect(words).toMatchObject([{ feats: "Case=Nom|Number=Sing", head: 2 }, { head: 0 }]);
  });
});

test("JSON is told by its sentences, however long the text before them", async () => {
  for (const name of ["trankit.json", "stanza-serialized.json"]) {
    const document = { ...JSON.parse(textOf(name)), text: "x ".repeat(50_000) };
    expect(await formsIn(from(JSON.stringify(document, null, 1)))).toEqual(["Er geht zu dem Arzt"]);
  }
});

describe("a refusal names what the input is", () => {
  test.each([
    [textOf("all-heads-zero.conllu"), /has no parse/],
    [textOf("leipzig-sentences.txt"), /numbered sentences of raw text.*must be parsed first/],
    ["1990 war das anders.\n", /raw text must be parsed first/],
    ['{"id": 1, "text": "Oma backt."}\n', /keys "id, text".*raw text must be parsed first/],
    ['[{"id": 1, "text": "Oma backt."}]', /keys "id, text".*raw text must be parsed first/],
    ['{"model": "x", "result": "1\\tOma"}', /jq -r .result/],
    ["Oma\tNN\tOma\nbackt\tVVFIN\tbacken\n", /columns without known names.*--columns/],
    ["Oma/NN backt/VVFIN Brot/NN ./$.\n", /words with tags and no trees/],
    ["nsubj(sings-2, Kim-1)\n", /typed dependencies/],
    ['<?xml version="1.0"?>\n<root>\n<document>', /CoreNLP.*-outputFormat json/],
    ['<?xml version="1.0"?>\n<NAF version="3">', /root element <NAF>/],
    ['<teiCorpus><xi:include href="a.xml"/></teiCorpus>', /only includes others/],
    [textOf("tcf.xml").replaceAll("depparsing", "parsing"), /constituents and no dependencies/],
    ["version https://git-lfs.github.com/spec/v1\n", /git lfs pull/],
    [Buffer.from("80049510000000", "hex"), /Python pickle/],
    [conllu("Oma Oma _ Subst _ 2 nsubj; backt backen _ Ww _ 0 root"), /tags such as "Subst", "Ww" belong to no known/],
    [conllu("Oma Oma _ _ _ 2 nsubj; backt backen _ _ _ 0 root"), /no part of speech/],
    [conllu("Oma Oma NOUN _ _ 2 su; backt backen VERB _ _ 0 top"), /su, top belong to no known label scheme/],
    [conllu("Oma Oma NOUN _ _ 2 _; backt backen VERB _ _ 0 _"), /trees have no labels/],
  ])("%#", async (text, message) => {
    await expect(clausesIn(from(text))).rejects.toThrow(message);
  });

  test("but an empty file, or a heading without a verb, is fine among others", async () => {
    const files = ["", conllu("Kapitel Kapitel _ NN _ 0 root"), conllu("Finis finis _ FM _ 0 root"), EATS];
    expect(await framesIn(files.map((text, at) => file(`shard-${at}.conllu`, text)))).toBe("essen na");
  });
});

test.skipIf(process.platform !== "linux").each([
  ["token,pos,token_id,head,dep\\n", "a,X,NA,0,root", /more than 20000 tokens/],
  ['token,pos,head,dep\\n"', "a,X,0,root", /quotation mark were not closed/],
  ["<TEI><s>", '<w pos="X">a</w>', /more than 20000 tokens/],
  ['<TEI><s><linkGrp type="UD-SYN">', '<link target="#a #b"/>', /longer than 64 MB/],
  ["<D-Spin>", "<a>", /nested more than 500/],
  ["<D-Spin><TextCorpus><sentences>", '<sentence tokenIDs="a b c d e f g h i j k l m n o p"/>', /64 MB/],
  ['{"sentences": [[', '{"id": 1, "text": "a", "upos": "X"},', /more than 20000 tokens/],
  ['{"sentences": [{"tokens": [', '{"id": 1, "text": "a", "upos": "X"},', /longer than 64 MB/],
])("input without end that starts with %s is refused under a cap on memory", (start, piece, message) => {
  const input = `<(printf '${start}'; yes '${piece}')`;
  const { status, stderr } = sh(`ulimit -v 2500000 -t 60; verbclass count ${input} --lang de -j 1`);
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
});
