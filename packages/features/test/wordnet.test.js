import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { createContext, loadWordnet } from "verbclass";
import { describe, expect, test } from "vitest";
import { DATA, file } from "../../../test/support.js";
import { folder, lmf } from "./wordnet-files.js";

async function read(paths, partOfSpeech = "noun", lang = undefined) {
  const notes = [];
  const context = await createContext({ wordnet: [paths].flat(), onNote: (note) => notes.push(note) });
  const wordnet = await loadWordnet(context, partOfSpeech, lang);
  const above = (word) =>
    wordnet
      .senses(word)
      .map((sense) => [...wordnet.ancestors(sense).keys()].map((at) => wordnet.label(at)).join(" < "));
  return { wordnet, notes, above };
}

describe("GermaNet", () => {
  const unit = (inside, flags = "") => `<lexUnit id="l1" sense="1" ${flags}>${inside}</lexUnit>`;
  const synset = (id, ...units) => `<synset id="${id}" category="nomen" class="Tops">${units.join("")}</synset>`;
  const word = (id, form, flags) => synset(id, unit(`<orthForm>${form}</orthForm>`, flags));
  const synsets = (...all) => `<?xml version="1.0" encoding="UTF-8"?>
    <!DOCTYPE synsets SYSTEM "germanet_objects.dtd"><synsets>${all.join("\n")}</synsets>`;
  const files = {
    "nomen.Tops.xml": synsets(word("s51001", "GNROOT"), word("s0", "Tier")),
    "nomen.Tier.xml": synsets(
      word("s2", "Meerestier", 'artificial="yes"'),
      synset(
        "s3",
        unit("<oldOrthForm>Delphin</oldOrthForm><orthForm>Delfin</orthForm><orthVar>Delphin</orthVar>"),
        unit("<orthForm>Zahnwal</orthForm><compound><modifier>Zahn</modifier><head>Wal</head></compound>"),
      ),
    ),
    "verben.Lokation.xml": synsets(word("s8", "bewegen"), word("s9", "schwimmen")),
    "wiktionaryParaphrases-nomen.xml": "<wiktionaryParaphrases/>",
    "gn_relations.xml": `<relations>
      <con_rel name="has_hypernym" from="s0" to="s51001" dir="revert" inv="has_hyponym"/>
      <con_rel name="has_hypernym" from="s8" to="s51001" dir="revert" inv="has_hyponym"/>
      <con_rel name="has_hyponym" from="s0" to="s2" dir="one"/>
      <con_rel name="has_hypernym" from="s3" to="s2" dir="revert" inv="has_hyponym"/>
      <con_rel name="has_hyponym" from="s2" to="s3" dir="one"/>
      <con_rel name="has_component_meronym" from="s0" to="s3" dir="one"/>
      <con_rel name="hyperonymy" from="s9" to="s8" dir="one"/>
      <lex_rel name="has_antonym" from="l1" to="l2" dir="both"/></relations>`,
  };

  test("every spelling finds its synset once, and made-up concepts and compound parts are no words", async () => {
    const { wordnet, above, notes } = await read(folder("germanet", files));
    for (const form of ["Delfin", "Delphin", "zahnwal"]) expect(above(form)).toEqual(["Delfin < Meerestier < Tier"]);
    expect(wordnet.lemmas(wordnet.find("s3"))).toEqual(["Delfin", "Zahnwal"]);
    expect(wordnet.parents[wordnet.find("s3")]).toHaveLength(1);
    expect(["Meerestier", "Wal", "schwimmen"].flatMap(above)).toEqual([]);
    expect(notes).toEqual([]);
  });

  test("verbs have a hierarchy of their own", async () => {
    expect((await read(folder("germanet", files), "verb")).above("schwimmen")).toEqual(["schwimmen < bewegen"]);
  });

  test("a release without its relations is refused", async () => {
    await expect(read(folder("part", { "nomen.Tops.xml": files["nomen.Tops.xml"] }))).rejects.toThrow(/gn_relations/);
  });
});

describe("WN-LMF", () => {
  const text = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "WN-LMF-1.1.dtd" [ <!ENTITY unused "a > b"> ]>
<LexicalResource><Lexicon id="x" language="de" label="two
lines">
<LexicalEntry id="w1"><Lemma partOfSpeech='n' writtenForm='Ba&#776;r &amp; Co'/><Sense id="s" synset="a"/></LexicalEntry>
<LexicalEntry id="w2"><Lemma writtenForm="Tier" partOfSpeech="n"/><Form writtenForm="Thier"/><Sense id="t" synset="b"/></LexicalEntry>
<LexicalEntry id="w3"><Lemma writtenForm="Knut" partOfSpeech="n"/><Sense id="u" synset="c"/></LexicalEntry>
<LexicalEntry id="w4"><Lemma writtenForm="brummen" partOfSpeech="v"/><Sense id="v" synset="d"/></LexicalEntry>
<Synset id="a" ili="in"><SynsetRelation relType="hypernym" target="a"/><SynsetRelation relType="hypernym" target="gone"/></Synset>
<Synset id="b" ili="in" partOfSpeech="n"><SynsetRelation target="a" relType="hyponym"/></Synset>
<Synset id="c" ili="" partOfSpeech="n"><SynsetRelation relType="instance_hypernym" target="a"/></Synset>
<Synset id="d" ili=""> </Synset></Lexicon></LexicalResource>`;

  test("links count in both directions, and faulty ones are left out and counted", async () => {
    const { wordnet, above, notes } = await read(file("net.xml.gz", gzipSync(text)));
    expect(above("Knut")).toEqual(["Knut < Bär & Co < Tier"]);
    expect(above("Thier")).toEqual(["Tier"]);
    expect(wordnet.size).toBe(3);
    expect(notes).toEqual(["wordnet links left out: 1 to a missing synset, 1 closing a cycle"]);
  });

  test("an extension adds senses and links to its base, in either order", async () => {
    const extension = file(
      "extension.xml",
      `<LexicalResource><LexiconExtension language="de"><ExternalLexicalEntry id="w3"><Sense id="n" synset="new"/>
       </ExternalLexicalEntry><ExternalSynset id="b"><SynsetRelation relType="hyponym" target="new"/></ExternalSynset>
       <Synset id="new" ili="" partOfSpeech="n"/></LexiconExtension></LexicalResource>`,
    );
    expect((await read([extension, file("net.xml", text)])).above("Knut")).toContain("Knut < Tier");
  });

  test("a wordnet without relations borrows them through the interlingual index, but not the words", async () => {
    const english = file("en.xml", lmf(["e1 poison e2 i7", "e2 substance - i8", "e3 gift - i9"], "en"));
    const { above } = await read([file("de.xml", lmf(["d1 Gift - i7"])), english]);
    expect(above("gift")).toEqual(["Gift < e1 < e2"]);
  });

  test.each([
    ["an entity of its own", text.replace("Knut", "&unused;"), /net\.xml:7: .*undefined entity/],
    ["a cut", text.slice(0, -30), /net\.xml:\d+: the XML cannot be read/],
    ["other content", "verb\tclass\n", /found no wordnet/],
  ])("a file with %s is refused", async (_, content, message) => {
    await expect(read(file("net.xml", content))).rejects.toThrow(message);
  });

  test("cycles are cut, and whatever could reach a root still does", async () => {
    const graph = fc.array(fc.uniqueArray(fc.nat(6), { maxLength: 2 }), { minLength: 7, maxLength: 7 });
    const property = fc.asyncProperty(graph, async (parents) => {
      const rows = parents.map((above, at) => `${at} w${at} ${above.join() || "-"}`);
      const { wordnet } = await read(file("graph.xml", lmf(rows)));
      const roots = (start, links) => {
        const seen = new Set([start]);
        for (const at of seen) for (const parent of links[at]) seen.add(parent);
        return [...seen].some((at) => parents[at].length === 0);
      };
      for (const at of parents.keys()) expect(roots(at, wordnet.parents)).toBe(roots(at, parents));
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

describe("Princeton and the Open Multilingual Wordnet", () => {
  const ten = Array.from({ length: 10 }, (_, at) => `town${at} 0`).join(" ");
  const princeton = () =>
    folder("princeton", {
      "data.noun": `  1 A licence | with a bar
00000010 03 n 01 entity 0 001 ~ 00000020 n 0000 | a gloss with @ 00000030 n in it
00000020 15 n 0b big_city a ${ten} 001 + 00000010 v 0101 | a gloss
00000030 15 n 01 Paris 0 001 @i 00000020 n 0000 | a gloss
`.replaceAll("\n", "\r\n"),
      "data.verb": "00000010 29 v 01 exist 0 000 01 + 02 00 | a gloss\n",
      "index.noun": "entity n 1 1 ~ 1 0 00000010\n",
    });
  const table = (rows) => file("wn-deu.tab", `# Test\tdeu\turl\tlicence\n${rows}`);

  test("instances, hexadecimal counts and underscores are read", async () => {
    const { wordnet, above } = await read(princeton());
    expect(above("paris")).toEqual(["Paris < big city < entity"]);
    expect(wordnet.senses("town9")).toEqual([wordnet.find("big_city%1:15:10::")]);
    expect((await read(princeton(), "verb")).above("exist")).toEqual(["exist"]);
  });

  test("a table's words replace the English ones", async () => {
    const rows =
      "00000020-n\tdeu:lemma\tStadt\n00000020-n\tlemma\tOrt\n00000020-n\tdeu:def\t0\tText\n00000010-v\tlemma\tsein\n";
    const { wordnet, above } = await read([table(rows), princeton()], "noun", "de");
    expect(wordnet.lemmas(wordnet.find("00000020-n"))).toEqual(["Stadt", "Ort"]);
    expect(["Stadt", "Paris", "sein"].flatMap(above)).toEqual(["big city < entity"]);
  });

  test("a table serves its language under any code, and a macrolanguage the tables of its members", async () => {
    const tableOf = (code) => file(`wn-${code}.tab`, `# Test\t${code}\turl\tlicence\n00000020-n\tlemma\t${code}\n`);
    const chosen = async (lang, ...codes) => {
      const { above } = await read([princeton(), ...codes.map(tableOf)], "noun", lang);
      return codes.filter((code) => above(code).length > 0);
    };
    expect(await chosen("no", "nob", "nno", "swe")).toEqual(["nob", "nno"]);
    expect(await chosen("nb", "nob", "nno")).toEqual(["nob"]);
    expect(await chosen("nn", "nor")).toEqual(["nor"]);
    expect(await chosen("ms", "zsm", "ind")).toEqual(["zsm"]);
    expect(await chosen("sh", "hrv")).toEqual(["hrv"]);
    for (const [lang, code] of Object.entries({ zh: "cmn", ar: "arb", sq: "als", fa: "fas", "pt-BR": "por" }))
      expect(await chosen(lang, code)).toEqual([code]);
    await expect(chosen("nb", "nno")).rejects.toThrow(/none in Norwegian Bokmål/);
  });

  test("the interlingual index's table joins WN-LMF to Princeton's files", async () => {
    const paths = [file("de.xml", lmf(["d1 Stadt - i7"])), file("ili.tab", "i7\t00000020-n\n"), princeton()];
    expect((await read(paths)).above("Stadt")).toEqual(["Stadt < big city < entity"]);
  });

  test("a table alone, another version's offsets and the wrong language are refused", async () => {
    const other = table("00000021-n\tlemma\tStadt\n");
    await expect(read(other)).rejects.toThrow(/no hierarchy of its own/);
    await expect(read([princeton(), other])).rejects.toThrow(/1 of the table's 1 noun offsets.*WordNet 3\.0/);
    await expect(read(princeton(), "noun", "de")).rejects.toThrow(/words in English, but none in German/);
  });

  test.skipIf(!DATA)("WordNet 3.0 has one root and 2,213 nouns with several hypernyms", async () => {
    const { parents } = (await read(`${DATA}/wordnet/pwn30`)).wordnet;
    const count = (holds) => parents.filter(({ length }) => holds(length)).length;
    expect([parents.length, count((n) => n === 0), count((n) => n > 1)]).toEqual([82115, 1, 2213]);
  });
});

describe("VisDic", () => {
  const synsets = `<SYNSET><ID>ENG20-1-n</ID><ID3>ENG30-00000001-n</ID3><POS>n</POS>
      <SYNONYM><LITERAL>állat<SENSE>1</SENSE><LNOTE>x</LNOTE></LITERAL></SYNONYM></SYNSET>
    <SYNSET><ID>HuWN-2-n</ID><POS>n</POS><SYNONYM><LITERAL>ebféle</LITERAL></SYNONYM><NL>yes</NL>
      <ILR type="hypernym">ENG20-1-n</ILR><ILR/></SYNSET>
    <SYNSET><ID>ENG20-3-n</ID><POS>n</POS><SYNONYM><LITERAL sense="1">kutya</LITERAL></SYNONYM>
      <ILR>HuWN-2-n<TYPE>hypernym</TYPE></ILR><ELR>ENG20-4-n<TYPE>hypernym</TYPE></ELR></SYNSET>
    <SYNSET><ID>ENG20-4-n</ID><POS>n</POS><SYNONYM/></SYNSET>`;

  test.each([
    ["a root", `<WNXML>${synsets}</WNXML>`],
    ["no root", `<?xml version="1.0"?>\n${synsets}`],
    ["Latin-2", Buffer.from(`<?xml version="1.0" encoding="ISO-8859-2"?><WNXML>${synsets}</WNXML>`, "latin1")],
  ])("a file with %s gives each element's own text and only internal links", async (_, content) => {
    const { wordnet, above } = await read(file("huwn.xml", content), "noun", "hu");
    expect(["kutya", "ebféle"].flatMap(above)).toEqual(["kutya < ebféle < állat"]);
    expect(wordnet.senses("állat")).toEqual([wordnet.find("00000001-n")]);
  });
});
