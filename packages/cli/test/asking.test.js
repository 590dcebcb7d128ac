import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import {
  compare,
  compareFrames,
  concordance,
  contrast,
  count,
  createContext,
  dataPath,
  extract,
  features,
  index,
  lexicon,
  MissingVerb,
  nearestRows,
  open,
  similar,
  sketch,
} from "verbclass";
import { describe, expect, test } from "vitest";
import { ROOT, rowsOf, scratch, sh, streamOf } from "../../../test/support.js";
import { clause, corpus, times } from "../../features/test/valency-corpus.js";

const DE = { lang: "de", jobs: 1 };
const SAMPLE = join(ROOT, "examples/de-sample.conllu");
const sample = await index(SAMPLE, { ...DE, output: join(scratch, "sample.store") });

const waits = (noun, lemma = "warten") => clause("wartet", lemma, { phrase: ["auf", "Acc", noun, "op"] });
const GENITIVE =
  "Anna Anna PROPN NE Case=Nom 2 sb;bedarf bedürfen VERB VVFIN VerbForm=Fin 0 ROOT;des der DET ART Case=Gen 4 nk;Rates Rat NOUN NN Case=Gen 2 og";
const TWICE =
  "Anna Anna PROPN NE Case=Nom 2 sb;ruft rufen VERB VVFIN VerbForm=Fin 0 ROOT;und und CCONJ KON _ 2 cd;Otto Otto PROPN NE Case=Nom 5 sb;ruft rufen VERB VVFIN VerbForm=Fin 3 cj;Eva Eva PROPN NE Case=Acc 5 oa;an an ADP PTKVZ _ 5 svp";
const PASSIVE =
  "Brot Brot NOUN NN Case=Nom 2 sb;wird werden AUX VAFIN VerbForm=Fin 0 ROOT;gekauft kaufen VERB VVPP VerbForm=Part 2 oc";
const OLD = corpus(
  times(24, waits("Antwort")),
  times(8, clause("wartet", "warten")),
  clause("wartete", "warteen"),
  times(12, GENITIVE),
  times(20, clause("hofft", "hoffen", { phrase: ["auf", "Acc", "Glück", "op"] })),
  times(4, clause("hofft", "hoffen", { phrase: ["auf", "Acc", "Bus", "op"] })),
);
const NEW = corpus(
  times(6, waits("Bus")),
  times(21, clause("wartet", "warten")),
  times(4, GENITIVE),
  times(300, clause("kauft", "kaufen", { object: "Antwort" })),
  TWICE,
  PASSIVE,
);
const store = await index([OLD, NEW], { ...DE, output: join(scratch, "de.store") });
const [IN_OLD, IN_NEW] = ["file=*-0.conllu", "file=*-1.conllu"];

async function lines(options, given = store) {
  const found = [];
  for await (const batch of concordance(given, { ...DE, ...options })) found.push(...batch);
  return found;
}

describe("the concordance", () => {
  test.each([
    [{ verb: "warten" }, 60],
    [{ verb: "WARTEEN" }, 60],
    [{ verb: ["warten", "hoffen"], preposition: "auf" }, 54],
    [{ verb: "warten", preposition: "auf", filler: "Antwort", voice: "active" }, 24],
    [{ filler: "antwort" }, 324],
    [{ filler: "object=Antwort" }, 300],
    [{ filler: ["auf:Akk=Bus", "Anna"] }, 10],
    [{ voice: "passive" }, 1],
    [{ auxiliary: "werden" }, 1],
    [{ verb: "kaufen", construction: "infinitive" }, 0],
    [{ verb: "bedürfen", frame: "ng" }, 16],
    [{ verb: "warten", where: IN_NEW }, 27],
    [{ verb: "hoffen", where: IN_NEW }, 0],
  ])("%j has %i lines", async (options, size) => {
    expect(await lines(options)).toHaveLength(size);
  });

  test("token numbers mark the right words where a form is repeated", async () => {
    const [line] = await lines({ verb: "anrufen" });
    expect(line).toMatchObject({
      left: "Anna ruft und Otto",
      form: "ruft",
      right: "Eva an",
      token: 5,
      particleToken: 7,
    });
    expect(line.slots.map((slot) => [slot.function, slot.token])).toEqual([
      ["subject", 4],
      ["object", 6],
    ]);
    expect(sh("verbclass concordance de.store --verb anrufen --format text").stdout).toContain(
      "Anna ruft und Otto [ruft] Eva [an]",
    );
  });

  test("a sample depends on the seed, but not on the kind of input", async () => {
    const names = async (seed, given) =>
      (await lines({ verb: "warten", sample: 7, seed }, given)).map(({ sentence }) => sentence);
    const one = await index(OLD, { ...DE, output: join(scratch, "old.store") });
    const drawn = await names(1, one);
    expect(new Set(drawn).size).toBe(7);
    expect(drawn).toEqual(
      (await lines({ verb: "warten" }, one)).map(({ sentence }) => sentence).filter((name) => drawn.includes(name)),
    );
    expect(await names(1, OLD)).toEqual(drawn);
    expect(await names(2, one)).not.toEqual(drawn);
    expect(await lines({ verb: "warten", sample: 1000 })).toHaveLength(60);
  });

  test("a stream from a store is repaired by what it carries, and any other stream says that it is not", async () => {
    expect(await lines({ verb: "warten" }, extract(store))).toHaveLength(60);
    const notes = [];
    expect(
      await lines({ verb: "warten", onNote: (note) => notes.push(note) }, streamOf(readFileSync(OLD))),
    ).toHaveLength(32);
    expect(notes.join()).toContain("unrepaired");
  });

  test("--reflexives applies to the verb that is asked for", async () => {
    const reflexive = await lines({ verb: "freuen+refl", reflexives: true }, sample);
    expect(reflexive.length).toBeGreaterThan(0);
    expect(reflexive).toEqual(await lines({ verb: "freuen+refl", reflexives: true }, SAMPLE));
  });

  async function expectRowsToBeConcordances(study) {
    const { entries } = await lexicon(study, { minFrequency: 1 });
    for (const { verb, frame, expression, count: size } of entries) {
      const found = await lines({ verb, frame, expression: expression || undefined }, study);
      expect([verb, frame, found.length]).toEqual([verb, frame, size]);
    }
    return entries.length;
  }

  test("a lexicon row's count is the number of its lines, in parsed text", async () => {
    expect(await expectRowsToBeConcordances(sample)).toBeGreaterThan(30);
  }, 60_000);

  test("a lexicon row's count is the number of its lines, in any corpus", async () => {
    const phrases = [
      ["auf", "Acc", "Bus", "op"],
      ["auf", "Dat", "Dach"],
      ["in", "Dat", "Stadt"],
      ["an", "Acc", "Freund"],
    ];
    const sentence = fc
      .tuple(
        fc.constantFrom(["wartet", "warten"], ["wartete", "warteen"], ["kauft", "kaufen"], ["lacht", "lachen"]),
        fc.record({
          object: fc.constantFrom(undefined, "Hut", "Ball"),
          phrase: fc.constantFrom(undefined, ...phrases),
        }),
      )
      .map(([[form, lemma], slots]) => clause(form, lemma, slots));
    const runs = fc.array(
      fc.tuple(fc.integer({ min: 1, max: 40 }), fc.oneof(sentence, sentence, fc.constantFrom(GENITIVE, PASSIVE))),
      { minLength: 3 },
    );
    await fc.assert(
      fc.asyncProperty(runs, async (drawn) => {
        const path = corpus(waits("Bus"), ...drawn.map(([size, text]) => times(size, text)));
        await expectRowsToBeConcordances(
          await index(path, { ...DE, cache: false, output: join(scratch, "any.store") }),
        );
      }),
      { seed: 1, numRuns: 8 },
    );
  }, 60_000);
});

describe("a sketch", () => {
  test("has the verb's entry, prepositions and nearest verbs, from a store, counts or a corpus", async () => {
    const drawn = await sketch("Freuen", sample);
    expect(drawn.rows).toEqual((await lexicon(sample, { verbs: ["freuen"] })).entries);
    expect(drawn.nearest).toEqual(await similar("freuen", sample, { top: 10 }));
    expect(drawn.frequency).toBe((await lines({ verb: "freuen" }, sample)).length);
    expect(await sketch("freuen", SAMPLE, DE)).toEqual(drawn);
    expect(await sketch("freuen", await count(SAMPLE, DE))).toEqual(drawn);
    expect((await sketch("warten", store)).prepositions).toEqual([{ preposition: "auf:Acc", count: 30, share: 0.5 }]);
  });

  test("is written as text and as tidy rows", () => {
    expect(sh("verbclass sketch warten de.store --format text").stdout).toMatch(
      /^warten {2}60×.*np\.auf:Acc +30× {2}50%.*Antwort/s,
    );
    const rows = rowsOf(sh("verbclass sketch warten hoffen de.store --format tsv").stdout);
    expect(rows).toContainEqual(
      expect.objectContaining({ verb: "hoffen", section: "frame", frame: "np.auf:Acc", count: "24" }),
    );
  });

  test("of two verbs shows what they share and where they differ", async () => {
    const { frames, slots } = await contrast(["warten", "hoffen"], store);
    expect(frames).toEqual([
      { frame: "np.auf:Acc", counts: [30, 24], shares: [0.5, 1] },
      { frame: "n", counts: [30, 0], shares: [0.5, 0] },
    ]);
    expect(slots).toEqual([
      {
        slot: "auf:Acc",
        shared: [{ word: "Bus", counts: [6, 4] }],
        distinctive: [[{ word: "Antwort", counts: [24, 0] }], [{ word: "Glück", counts: [0, 20] }]],
      },
    ]);
  });
});

test.each([
  ["sketch", (verb) => sketch(verb, store)],
  ["similar", (verb) => similar(verb, store)],
  ["concordance", (verb) => lines({ verb })],
])("%s gives an unknown verb the nearest spellings", async (_, ask) => {
  const error = await ask("bedurffen").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(MissingVerb);
  expect(error.message).toMatch(/Did you mean bedürfen\?$/);
  await expect(ask("xyz")).rejects.toThrow("Give its lemma");
});

describe("similar", () => {
  test("measures as the neighbours of all verbs are measured", async () => {
    const { verbs, views, selected } = await features(sample);
    const [expected] = nearestRows(
      views,
      { rows: [verbs.indexOf("kaufen")], candidates: selected, top: 5 },
      await createContext(),
    );
    const found = await similar("kaufen", sample, { top: 5 });
    expect(found.map(({ verb }) => verb)).toEqual(expected.map(({ row }) => verbs[row]));
    for (const [at, { similarity }] of found.entries()) expect(similarity).toBeCloseTo(expected[at].similarity, 2);
  });

  test.each([[undefined], [["heads", "ppmi", "svd"]]])(
    "finds frequent neighbours for a rare verb, with the stages %j",
    async (use) => {
      const found = await similar("mieten", sample, { minFrequency: 10, use });
      expect(found.length).toBeGreaterThan(0);
      expect(found.every(({ frequency }) => frequency >= 10)).toBe(true);
      expect(await similar("mieten", SAMPLE, { ...DE, minFrequency: 10, use })).toEqual(found);
    },
  );
});

describe("extract", () => {
  test("gives a store's clauses as a wide table, with repaired verbs", () => {
    const rows = rowsOf(sh("verbclass extract de.store --format tsv").stdout);
    expect(rows).toHaveLength(403);
    expect(rows[0]).toMatchObject({
      verb: "warten",
      preps: "auf:Acc",
      token: "2",
      subject: "Anna",
      object: "",
      oblique: "Antwort",
    });
    expect(rows[0].file).toMatch(/corpus-0\.conllu$/);
    expect(rows[32]).toMatchObject({ verb: "warten", lemma: "warteen" });
    expect(rows.at(-1)).toMatchObject({ voice: "passive", object: "Brot", auxiliary: "werden" });
    expect(rowsOf(sh("verbclass extract de.store --verb warten --format tsv").stdout)).toEqual(
      rows.filter(({ verb }) => verb === "warten"),
    );
  });

  test("has a column for each key of the metadata, and none twice", async () => {
    const text = readFileSync(OLD, "utf8").replaceAll("# sent_id", "# year = 1900\n# subject = travel\n# sent_id");
    await index(streamOf(text), { ...DE, cache: false, output: join(scratch, "keys.store") });
    const [row] = rowsOf(sh("verbclass extract keys.store --format tsv").stdout);
    expect(row).toMatchObject({ year: "1900", subject: "Anna", meta_subject: "travel" });
  });

  test("--verb gives records that the next stage reads", async () => {
    const { stdout, status } = sh("verbclass extract de.store --verb warten | verbclass lexicon --format tsv");
    expect(status).toBe(0);
    expect(new Set(rowsOf(stdout).map(({ verb }) => verb))).toEqual(new Set(["warten"]));
    expect((await count(extract(store, { verb: "warten" }))).totals.clauses).toBe(60);
  });
});

describe("compare", () => {
  test("sets two parts of a store against each other, as it does two corpora", async () => {
    expect(await compare(store, undefined, { where: IN_OLD, versus: IN_NEW })).toEqual(await compare(OLD, NEW, DE));
    await expect(compare(store, undefined, { where: IN_OLD })).rejects.toThrow("--where and --versus");
  });

  test("gives each frame its counts and its effect size", async () => {
    const rows = await compareFrames(store, undefined, { where: IN_OLD, versus: IN_NEW });
    const find = (verb, frame) => rows.find((row) => row.verb === verb && row.frame === frame);
    expect(find("warten", "np.auf:Acc").counts).toEqual([24, 6]);
    expect(find("warten", "np.auf:Acc").logOdds).toBeCloseTo(Math.log((24.5 / 9.5) * (21.5 / 6.5)), 2);
    expect(find("bedürfen", "ng").counts).toEqual([12, 4]);
    expect(find("kaufen", "na")).toMatchObject({ counts: [0, 301], logOdds: null });
    const { stdout } = sh(
      `verbclass compare de.store --where '${IN_OLD}' --versus '${IN_NEW}' --by frame --format tsv`,
    );
    expect(rowsOf(stdout)[0]).toMatchObject({ verb: "warten", frame: "n", first: "9", second: "21" });
  });
});

describe("the built-in counts", () => {
  test.each([
    ["de", "warten", "np.auf:Acc", /^(?:eltec|bundestag)-/],
    ["en", "give", "nad", /^(?:eltec|un)-/],
  ])(
    "of %s give a whole sketch of %s, and quote only public-domain and official texts",
    async (lang, verb, frame, source) => {
      const study = await open(`builtin:${lang}`);
      const { rows, nearest } = await sketch(verb, study);
      const { fillers, examples } = rows.find((row) => row.frame === frame);
      expect([Object.values(fillers)[1].length, examples.length, nearest.length]).toEqual([5, 2, 10]);
      const table = (await study.counts()).table("examples");
      const ids = table.verbs.flatMap((one) => [...table.examples(one).values()].flat().map(({ id }) => id));
      expect(ids.filter((id) => !source.test(id))).toEqual([]);
      expect(statSync(dataPath(`counts/${lang}.counts.gz`)).size).toBeLessThan(8e6);
    },
    120_000,
  );
});
