import fc from "fast-check";
import {
  compare,
  concordance,
  count,
  frameOf,
  frameParts,
  lexicon,
  save,
  typedFrame,
  withoutPrepositions,
} from "verbclass";
import { describe, expect, test } from "vitest";
import { DATA, file, rowsOf, sh, streamOf } from "../../../test/support.js";
import { clause, corpus, times } from "./valency-corpus.js";

const IN_BERLIN = ["in", "Dat", "Berlin"];
const CORPUS = corpus(
  times(8, clause("wartet", "warten", { phrase: ["auf", "Acc", "Bus"] })),
  times(4, clause("wartet", "warten", { phrase: IN_BERLIN })),
  times(9, clause("kauft", "kaufen", { object: "Hut" })),
  times(4, clause("kauft", "kaufen", { object: "Ball", phrase: IN_BERLIN })),
  times(7, clause("lacht", "lachen")),
  times(3, clause("lacht", "lachen", { phrase: IN_BERLIN })),
);
const DE = { lang: "de" };

const pairs = ({ entries }) => entries.map(({ verb, frame }) => `${verb} ${frame}`);

async function lines(options, given = CORPUS) {
  const found = [];
  for await (const batch of concordance(given, { ...DE, ...options })) found.push(...batch);
  return found;
}

describe("induction", () => {
  test("a verb keeps its own preposition and loses the one that goes with any verb", async () => {
    const { entries } = await lexicon(CORPUS, DE);
    expect(entries.map(({ verb, frame, count }) => [verb, frame, count])).toEqual([
      ["kaufen", "na", 13],
      ["lachen", "n", 10],
      ["warten", "np.auf:Acc", 8],
      ["warten", "n", 4],
    ]);
  });

  test("an entry has its fillers and a sentence that shows its frame", async () => {
    const [kaufen, , warten] = (await lexicon(CORPUS, DE)).entries;
    expect(kaufen.fillers).toEqual({ subject: ["Anna"], object: ["Hut", "Ball"] });
    expect(kaufen.examples[0].text).toBe("Anna kauft einen Hut");
    expect(warten).toMatchObject({ share: 0.667, fillers: { "auf:Acc": ["Bus"] } });
    expect(warten.examples.map(({ text }) => text)).toEqual(["Anna wartet auf Bus"]);
  });

  test("default counts give the same lexicon as their corpus", async () => {
    expect(await lexicon(await count(CORPUS, DE))).toEqual(await lexicon(CORPUS, DE));
  });

  test("counts without the lexicon's tables still give frames, and say what they lack", async () => {
    const notes = [];
    const induced = await lexicon(await count(CORPUS, { ...DE, preset: "d2" }), { onNote: (note) => notes.push(note) });
    expect(pairs(induced)).toContain("warten np.auf:Acc");
    expect(notes.join()).toMatch(/lack signatures, cues, fillers, examples. A store/);
  });

  test("a phrase whose case nothing shows joins the case that the verb has elsewhere", async () => {
    const daran = `${clause("arbeitet", "arbeiten")};daran daran ADV PROAV _ 2 op`;
    const shown = clause("arbeitet", "arbeiten", { phrase: ["an", "Dat", "Buch"] });
    const induced = await lexicon(corpus(times(5, daran), times(3, shown), times(9, clause("lacht", "lachen"))), DE);
    expect(pairs(induced)).toEqual(["arbeiten np.an:Dat", "lachen n"]);
  });

  test("a genitive object shows in the frame, and the concordance finds it", async () => {
    const path = corpus(
      times(3, `${clause("bedarf", "bedürfen")};Trostes Trost NOUN NN Case=Gen 2 og`),
      clause("lacht", "lachen"),
    );
    expect((await lexicon(path, DE)).entries[0]).toMatchObject({ frame: "ng", fillers: { genitive: ["Trost"] } });
    expect(await lines({ frame: "ng" }, path)).toHaveLength(3);
  });

  test("verbs and frames can be narrowed", async () => {
    expect(pairs(await lexicon(CORPUS, { ...DE, verbs: ["warten"], minShare: 0.5 }))).toEqual(["warten np.auf:Acc"]);
    await expect(lexicon(CORPUS, { ...DE, minFrequency: 99 })).rejects.toThrow("no verbs to list");
  });
});

describe("reading lexicons", () => {
  test("its own records come back whole", async () => {
    const induced = await lexicon(CORPUS, DE);
    const path = file("own.lexicon", "");
    await save(induced, path);
    expect(await lexicon(path)).toEqual(induced);
  });

  test.each(["tsv", "json"])("its own %s comes back through a pipe", async (format) => {
    const { stdout } = sh(`verbclass lexicon ${CORPUS} --lang de --format ${format}`);
    expect(pairs(await lexicon(streamOf(stdout)))).toEqual(pairs(await lexicon(CORPUS, DE)));
    if (format === "tsv") expect(Object.keys(rowsOf(stdout)[0]).slice(0, 2)).toEqual(["verb", "frame"]);
  });

  test("a table may have a byte order mark, semicolons, no header and any notation", async () => {
    const table =
      "\uFEFFgeben; nda \r\nab#wedeln;Nom,Akk,PP/mit:D\r\nwarten;np:auf:Acc\r\nHelfen;NN DN\r\nsich irren;n\r\n";
    expect(pairs(await lexicon(file("typed.csv", table)))).toEqual([
      "abwedeln nap.mit:Dat",
      "geben nad",
      "helfen nd",
      "irren nr",
      "warten np.auf:Acc",
    ]);
  });

  test.each([
    ["verb\tframe\ngeben\ttransitive\n", /bad.tsv:2: found "transitive", expected a frame/],
    ["verb\tframe\ngeben\n", /bad.tsv:2: found one column/],
    ["verb\tframe\n", /no entries/],
    ['[{"vfin":"geben"', /JSON cannot be read/],
    ['[{"vfin":"geben","optional":"NN"}]', /item 1 is no frame/],
  ])("a damaged lexicon is refused: %j", async (text, message) => {
    await expect(lexicon(file("bad.tsv", text))).rejects.toThrow(message);
  });

  test("VerbframesDE's optional slots expand, and frames with fixed fillers are left out", async () => {
    const frames = [
      { vfin: "senden", optional: ["NN", "AN", "DN/an+A"], synsetIds: [1] },
      { vfin: "wenden", optional: ["NN"], mandatory: ["AR", "an+A"], forbidden: ["AN"] },
      { vfin: "machen", AN: "Gebrauch", optional: ["NN"] },
    ];
    expect(pairs(await lexicon(file("verbframes.json", JSON.stringify(frames))))).toEqual([
      "senden na",
      "senden nad",
      "senden nap.an:Acc",
      "wenden npr.an:Acc",
    ]);
  });

  test.skipIf(!DATA)("VerbframesDE is read from its folder", async () => {
    expect(pairs(await lexicon(`${DATA}/de/valency`))).toContain("warten np.auf:Acc");
  });
});

describe("the notation", () => {
  test("a frame is written one way, whatever the order of its parts, and reads back", () => {
    const parts = fc.shuffledSubarray(["a", "d", "g", "r", "i", "s-dass", "s-2", ".auf:Acc", ".als", "+es"]);
    fc.assert(
      fc.property(parts, (others) => {
        const frame = frameOf(["n", ...others]);
        expect(frameParts(frame).sort()).toEqual(["n", ...others].sort());
        expect(frameOf([...others.toSorted(), "n"])).toBe(frame);
        expect(typedFrame(frame)).toBe(frame);
      }),
      { seed: 1 },
    );
  });

  test.each([
    ["nap.mit:Dat", "na"],
    ["nrs-dass+darauf", "nr"],
    ["ni+es", "ni+es"],
    ["nps-hogy.Ine", "ns-hogy"],
  ])("%s without its prepositions is %s", (frame, bare) => {
    expect(withoutPrepositions(frame)).toBe(bare);
  });
});

describe("the concordance", () => {
  test("it finds clauses by verb, frame and preposition", async () => {
    expect(await lines({ verb: ["Warten"] })).toHaveLength(12);
    expect(await lines({ preposition: "in" })).toHaveLength(11);
    expect(await lines({ preposition: "in:Acc" })).toHaveLength(0);
    expect(await lines({ frame: "nap.in:Dat" })).toHaveLength(4);
    expect(await lines({ frame: "na" })).toHaveLength(13);
    expect((await lines({ verb: ["warten"], preposition: "auf:Akk" }))[0]).toMatchObject({
      sentence: "s1",
      verb: "warten",
      frame: "np",
      preps: ["auf:Acc"],
      left: "Anna",
      form: "wartet",
      right: "auf Bus",
      token: 2,
    });
  });

  test("a verb is also found under the lemmas that are repaired to it", async () => {
    const path = corpus(clause("wartet", "warten"), clause("wartete", "warteen"));
    expect((await lines({ verb: ["warten"] }, path)).map(({ form }) => form)).toEqual(["wartet", "wartete"]);
  });

  test("it asks for something to look for", async () => {
    await expect(lines({})).rejects.toThrow("nothing to look for");
    await expect(lines({ frame: "object" })).rejects.toThrow("expected a frame");
  });
});

describe("comparison", () => {
  test("the verb whose frames differ most comes first", async () => {
    const other = corpus(times(10, clause("lacht", "lachen")), times(13, clause("kauft", "kaufen")));
    const [kaufen, ...rest] = await compare(await count(CORPUS, DE), await count(other, { ...DE, preset: "d2" }));
    expect(kaufen).toMatchObject({ verb: "kaufen", counts: [13, 13], divergence: 1 });
    expect(kaufen.g2).toBeCloseTo(2 * 26 * Math.LN2, 2);
    expect(rest).toMatchObject([
      { verb: "lachen", g2: 0, divergence: 0 },
      { verb: "warten", counts: [12, 0], divergence: null },
    ]);
  });
});
