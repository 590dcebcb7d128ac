import { readFileSync } from "node:fs";
import fc from "fast-check";
import { concordance, count, index, lexicon, listInputs, multiwords, readElements } from "verbclass";
import { describe, expect, test } from "vitest";
import { file, rowsOf, sh, streamOf } from "../../../test/support.js";
import { trees } from "./german-trees.js";

const DE = { lang: "de", langCheck: false };

/** By what a test writes: the word and its tag, and how it is attached. */
const SLOTS = {
  a: (noun, at) => [`den/ART/Case=Acc>${at + 1}:nk`, `${noun}/NN/Case=Acc>2:oa`],
  d: (noun, at) => [`dem/ART/Case=Dat>${at + 1}:nk`, `${noun}/NN/Case=Dat>2:da`],
  dass: (adverb, at) => [
    `${adverb}/PROAV>2:op`,
    `dass/KOUS>${at + 3}:cp`,
    `er/PPER>${at + 3}:sb`,
    `geht=gehen/VVFIN>${at}:re`,
  ],
};

/** `Sie VERB …`, with slots such as `a=Hut`, `dass=darauf`, `in:Dat=Park` and, labelled as an object, `auf:Acc!=Bus`. */
function sentence(verb, ...slots) {
  const words = ["Sie=sie/PPER/Case=Nom>2:sb", `${verb.replace(/(?<![dt])en$|n$/, "t")}=${verb}/VVFIN>0:root`];
  for (const slot of slots) {
    const [name, noun] = slot.split("=");
    const at = words.length + 1;
    const [, preposition, inCase, governed] = /^(.+):(\w+)(!)?$/.exec(name) ?? [];
    const phrase = () => [
      `${preposition}/APPR>2:${governed ? "op" : "mo"}`,
      `${inCase === "Acc" ? "den" : "dem"}/ART/Case=${inCase}>${at + 2}:nk`,
      `${noun}/NN/Case=${inCase}>${at}:nk`,
    ];
    words.push(...(preposition ? phrase() : SLOTS[name](noun, at)));
  }
  return `${words.join(" ")} ./$.>2:punct`;
}

const times = (number, ...written) => Array(number).fill(sentence(...written));
const perfect = (auxiliary, form, verb) => `Sie/PPER>2:sb ${auxiliary}/VAFIN>0:root ${form}=${verb}/VVPP>2:oc`;

let files = 0;
const corpus = (sentences) => file(`entries-${files++}.conllu`, trees(...sentences));

const OTHERS = ["kaufen", "malen", "suchen", "holen", "loben", "prüfen", "bauen", "kochen"].flatMap((verb) => [
  ...times(40, verb, "a=Hut"),
  ...times(8, verb, "a=Ball", "in:Dat=Park"),
  ...times(2, verb),
]);
const CORPUS = corpus([
  ...OTHERS,
  ...times(60, "lachen"),
  ...times(9, "lachen", "in:Dat=Park"),
  ...times(4, "lachen", "a=Hut"),
  ...Array(6).fill(perfect("hat=haben", "gelacht", "lachen")),
  ...times(30, "warten", "auf:Acc!=Bus"),
  ...times(8, "warten", "auf:Acc!=Hut", "in:Dat=Park"),
  ...times(30, "warten"),
  ...times(12, "warten", "dass=darauf"),
  ...times(20, "reden", "mit:Dat!=Freund"),
  ...times(20, "reden", "über:Acc!=Plan"),
  ...times(25, "reden", "mit:Dat!=Chef", "über:Acc!=Lohn"),
  ...["auf:Acc=Tisch", "in:Acc=Korb", "unter:Acc=Schrank"].flatMap((phrase) => times(20, "packen", "a=Hut", phrase)),
  ...times(30, "treffen", "a=Entscheidung"),
  ...times(20, "treffen", "a=Ball"),
  ...times(20, "treffen", "a=Hut"),
  ...["fällen", "nennen", "rügen"].flatMap((verb) => [
    ...times(14, verb, "a=Entscheidung"),
    ...times(30, verb, "a=Hut"),
  ]),
]);

const { entries } = await lexicon(CORPUS, DE);
const rows = (verb) => entries.filter((row) => row.verb === verb);
const frames = (verb) => rows(verb).map(({ frame, expression }) => (expression ? `${frame} ${expression}` : frame));

describe("the judge", () => {
  test("takes a few objects for the parser's errors, and a few missing ones too", () => {
    expect(frames("lachen")).toEqual(["n"]);
    expect(rows("kaufen")).toMatchObject([{ frame: "na", count: 48, obligatory: ["subject", "object"], optional: [] }]);
  });

  test("finds a prepositional object, its correlate, and that it is optional", () => {
    expect(rows("warten")).toMatchObject([
      { frame: "np.auf:Acc", count: 38, role: "object", optional: ["auf:Acc"] },
      { frame: "n", count: 30 },
      { frame: "ns-dass+darauf", count: 12 },
    ]);
  });

  test("gives a frame two prepositions, and each frame its own fillers", () => {
    expect(rows("reden").map(({ frame, role, fillers }) => [frame, role, fillers])).toEqual([
      ["np.mit:Dat.über:Acc", "object,object", { "mit:Dat": ["Chef"], "über:Acc": ["Lohn"] }],
      ["np.mit:Dat", "object", { "mit:Dat": ["Freund"] }],
      ["np.über:Acc", "object", { "über:Acc": ["Plan"] }],
    ]);
  });

  test("calls varied goals a direction", () => {
    expect(rows("packen").map(({ role }) => role)).toEqual(["direction", "direction", "direction"]);
  });

  test("keeps a fixed expression out of the plain frame", async () => {
    expect(frames("treffen")).toEqual(["na", "na Entscheidung treffen"]);
    expect(rows("treffen")).toMatchObject([{ count: 40, fillers: { object: ["Ball", "Hut"] } }, { count: 30 }]);
    expect(rows("treffen")[1].examples[0].text).toContain("Entscheidung");
    expect((await multiwords(CORPUS, DE)).map(({ verb }) => verb)).toContain("treffen Entscheidung");
  });

  test("is followed by the filters", async () => {
    const filtered = await lexicon(CORPUS, { ...DE, verb: ["warten"], prepositionRatio: 1000 });
    expect(filtered.entries).toMatchObject([{ frame: "n", count: 68 }]);
  });

  test("judges counts without its own tables by their rates", async () => {
    const plain = await lexicon(await count(CORPUS, { ...DE, preset: "d2" }), { verb: ["lachen", "kaufen", "packen"] });
    expect(plain.entries.map(({ frame }) => frame)).toEqual(["n", "na", ...frames("packen")]);
  });
});

describe("an entry", () => {
  test("names the auxiliary and the share of passives", async () => {
    expect(rows("lachen")[0]).toMatchObject({ auxiliary: "haben", passive: 0 });
    const passive = perfect("wird=werden", "gelobt", "loben");
    const [row] = (await lexicon(corpus([passive, ...times(3, "loben", "a=Hut")]), DE)).entries;
    expect(row).toMatchObject({ frame: "na", count: 4, passive: 0.25 });
  });

  test("cites the sentence without adjunct and with the typical word, and marks verb and slots", () => {
    const [{ text, marks }] = rows("warten")[0].examples;
    expect(text).toBe("Sie wartet auf den Bus.");
    expect(marks.map(({ slot, start, end }) => `${slot} ${text.slice(start, end)}`)).toEqual([
      "subject Sie",
      "verb wartet",
      "auf:Acc auf",
      "auf:Acc Bus",
    ]);
  });

  test("prefers a whole sentence in today's spelling", async () => {
    const fragment = sentence("kaufen", "a=Hut").replace("Sie=", "sie=");
    const path = corpus([fragment, ...["Theil", "Ball", "Kuß"].map((noun) => sentence("kaufen", `a=${noun}`))]);
    expect((await lexicon(path, DE)).entries[0].examples[0].text).toBe("Sie kauft den Ball.");
  });

  test("is the same for one verb of a store as in the whole lexicon", async () => {
    const output = `${CORPUS}.store`;
    await index(CORPUS, { ...DE, output });
    expect((await lexicon(output, { verb: ["Treffen"] })).entries).toEqual(rows("treffen"));
    await expect(lexicon(output, { verb: ["tröffen"] })).rejects.toThrow(/not among/);
  }, 60_000);
});

test("a row's count is the number of lines in its concordance", async () => {
  const slot = fc.constantFrom(
    "a=Hut",
    "a=Rolle",
    "d=Mann",
    "auf:Acc!=Bus",
    "auf:Dat=Berg",
    "in:Dat=Park",
    "in:Acc=Korb",
  );
  const use = fc.tuple(
    fc.integer({ min: 1, max: 25 }),
    fc.constantFrom("spielen", "warten"),
    fc.uniqueArray(slot, { maxLength: 3 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(use, { minLength: 4, maxLength: 8 }), async (uses) => {
      const path = corpus([...OTHERS, ...uses.flatMap(([number, verb, slots]) => times(number, verb, ...slots))]);
      const listed = await lexicon(path, { ...DE, verbs: ["spielen", "warten"] });
      for (const { verb, frame, expression, count: counted } of listed.entries) {
        let lines = 0;
        for await (const batch of concordance(path, { ...DE, verb: [verb], frame, expression })) lines += batch.length;
        expect(lines, `${verb} ${frame} ${expression}`).toBe(counted);
      }
    }),
    { seed: 16, numRuns: 5 },
  );
}, 60_000);

describe("output", () => {
  test("a table has the role and the expression, and keeps expressions apart when it is read again", async () => {
    const { stdout } = sh(
      `verbclass lexicon ${CORPUS} --lang de --no-lang-check --verb treffen --verb warten --format tsv`,
    );
    expect(rowsOf(stdout).slice(1, 3)).toMatchObject([
      { frame: "na", role: "", expression: "Entscheidung treffen" },
      { frame: "np.auf:Acc", role: "object", expression: "", marked: "[Sie] *wartet* [auf] den [Bus]." },
    ]);
    const read = await lexicon(streamOf(stdout), { verb: ["treffen"] });
    expect(read.entries.map(({ expression }) => expression)).toEqual([undefined, "Entscheidung treffen"]);
  });

  test("TEI Lex-0 is well-formed whatever the words, with an id for each entry and sense", async () => {
    const odd = { verb: 'a <b> & "c"\u0001', frame: "na", examples: [{ text: "<x> & ]]>", id: "<1>" }] };
    const source = file("odd.json", JSON.stringify([odd, { ...odd, verb: "a_20_" }, ...entries]));
    const path = `${source}.xml`;
    expect(sh(`verbclass lexicon ${source} -o ${path}`).status).toBe(0);
    const all = [];
    const gather = (element) => all.push(element) && element.children.forEach(gather);
    await readElements((await listInputs(path))[0], ["TEI"], gather);
    const named = (name) => all.filter((element) => element.name === name);
    const ids = [...named("entry"), ...named("sense")].map(({ attributes }) => attributes["xml:id"]);
    expect(new Set(ids).size).toBe(ids.length);
    for (const id of ids) expect(id).toMatch(/^\p{L}[\p{L}\d._-]*$/u);
    expect(named("sense")).toHaveLength(entries.length + 2);
    expect(named("quote")[0].text).toBe("<x> & ]]>");
    expect(named("entry").find(({ attributes }) => attributes.type === "relatedEntry").parent.name).toBe("entry");
    expect(readFileSync(path, "utf8")).toContain('<gram type="government" subtype="object">auf:Acc</gram>');
  });
});

test("a noun that a slot has once comes after those that recur, and a common one before a rare one", async () => {
  const own = [...times(2, "tragen", "a=Zylinder"), ...["Aest", "Hut"].map((noun) => sentence("tragen", `a=${noun}`))];
  const { entries } = await lexicon(corpus([...OTHERS, ...own]), { ...DE, verb: "tragen" });
  expect(entries[0].fillers.object).toEqual(["Zylinder", "Hut", "Aest"]);
});

test("a store gives a very common verb the entry that its corpus gives, also with other filters", async () => {
  const input = corpus([...OTHERS, ...times(12_000, "tragen", "a=Hut"), ...times(4000, "tragen", "d=Mann", "a=Hut")]);
  const output = `${input}.store`;
  await index(input, { ...DE, output });
  for (const [minShare, rows] of [
    [undefined, 2],
    [0.5, 1],
  ]) {
    const { entries } = await lexicon(output, { verb: "tragen", minShare });
    expect(entries).toHaveLength(rows);
    expect(entries).toEqual((await lexicon(input, { ...DE, verb: "tragen", minShare })).entries);
  }
});
