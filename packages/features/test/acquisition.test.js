import fc from "fast-check";
import { acquire, acquireOccurrences, count, experiment, prefixRules } from "verbclass";
import { describe, expect, test } from "vitest";
import { DATA, file, rowsOf, sh, streamOf } from "../../../test/support.js";
import { clause, corpus, times } from "./valency-corpus.js";

let lexicons = 0;
const table = (rows) => file(`lexicon-${lexicons++}.tsv`, rows.replaceAll(" ", "\t").replaceAll(";\t", "\n"));
const lexicon = table("kaufen na; lösen na");

const pairs = ({ entries }) => entries.map(({ verb, frame }) => `${verb} ${frame}`);

async function occurrences(given, options = {}) {
  const found = [];
  for await (const batch of acquireOccurrences(given, { lexicon, ...options })) found.push(...batch);
  return found;
}

const ANNA = "Anna Anna PROPN NE Case=Nom 2 sb";
const finite = (form, lemma) => `${ANNA};${form} ${lemma} VERB VVFIN VerbForm=Fin 0 ROOT`;
const participle = (auxiliary, lemma, form, verb) =>
  `${ANNA};${auxiliary} ${lemma} AUX VAFIN VerbForm=Fin 0 ROOT;${form} ${verb} VERB VVPP VerbForm=Part 2 oc`;
const attribute = (form) => `das der DET ART _ 3 nk;${form} ${form} ADJ ADJA _ 3 nk;Salz Salz NOUN NN _ 0 ROOT`;
const THAT_HE_COMES = (head) =>
  `dass dass SCONJ KOUS _ 6 cp;er er PRON PPER Case=Nom 6 sb;kauft kaufen VERB VVFIN VerbForm=Fin ${head}`;

describe("pattern sets", () => {
  test.each([
    [
      "a phrase as argument or adjunct",
      clause("wedelt", "wedeln", { object: "Hut", phrase: ["mit", "Dat", "Pinsel"] }),
      "na nap.mit:Dat",
    ],
    [
      "a phrase of either case",
      clause("hofft", "hoffen", { phrase: ["auf", "Acc,Dat", "Regen"] }),
      "n np.auf:Acc np.auf:Dat",
    ],
    ["an object of either case", `${finite("droht", "drohen")};uns uns PRON PPER Case=Acc 2 oa`, "na nd"],
    ["a reflexive or an object", `${finite("schämt", "schämen")};sich sich PRON PRF Case=Acc 2 oa`, "nr na"],
    ["a passive as the active", participle("wird", "werden", "gelobt", "loben"), "na"],
    ["a participle with sein in both voices", participle("ist", "sein", "gereist", "reisen"), "n na"],
    [
      "a temporal phrase as an adjunct",
      clause("lacht", "lachen", { object: "Tag", phrase: ["an", "Dat", "Abend"] }),
      "n",
    ],
    [
      "a prepositional correlate",
      `${finite("hofft", "hoffen")};darauf darauf ADV PROAV _ 2 op;${THAT_HE_COMES("3 re")}`,
      "ns-dass+darauf n",
    ],
    [
      "the correlate es",
      `${finite("hasst", "hassen")};es es PRON PPER Case=Acc 2 oa;${THAT_HE_COMES("3 re")}`,
      "ns-dass+es ns-dass",
    ],
  ])("%s", async (_, sentence, patterns) => {
    expect((await occurrences(corpus(sentence))).map((found) => found.patterns.join(" "))).toEqual([patterns]);
  });

  test("they are never empty, list no frame twice and stay small", async () => {
    const phrase = (preposition, inCase) => (at) =>
      `${preposition} ${preposition} ADP APPR _ 2 mo;Hilfe Hilfe NOUN NN Case=${inCase} ${at} nk`;
    const parts = fc.subarray([
      () => "uns uns PRON PPER Case=Acc 2 oa",
      () => "Frau Frau NOUN NN Case=Dat 2 da",
      () => "sich sich PRON PRF Case=Acc 2 oa",
      ...[phrase("in", "Acc,Dat"), phrase("an", "Acc,Dat"), phrase("mit", "Dat"), phrase("zu", "Dat")],
    ]);
    const sentences = fc
      .sample(parts, { seed: 1, numRuns: 40 })
      .map((chosen) =>
        chosen.reduce((text, part) => `${text};${part(text.split(";").length + 1)}`, finite("droht", "drohen")),
      );
    const found = await occurrences(corpus(sentences));
    expect(found).toHaveLength(40);
    for (const { patterns } of found) {
      expect(patterns.length).toBeGreaterThan(0);
      expect(new Set(patterns).size).toBe(patterns.length);
      expect(patterns.every((frame) => frame.split(".").length <= 3)).toBe(true);
    }
  });
});

describe("proposals", () => {
  const PATH = corpus(
    clause("kauft", "kaufen", { object: "Hut" }),
    clause("hofft", "hoffen", { phrase: ["auf", "Acc", "Regen", "op"] }),
  );

  test("only unknown verbs get frames, each with confidence, reason, fillers and sentence", async () => {
    const [proposal, ...others] = (await acquire(PATH, { lexicon })).entries;
    expect(others).toEqual([]);
    expect(proposal).toMatchObject({
      verb: "hoffen",
      frame: "np.auf:Acc",
      fillers: { subject: ["Anna"], "auf:Acc": ["Regen"] },
      examples: [{ text: "Anna hofft auf Regen", id: "s2" }],
    });
    expect(proposal.reason).toBe(
      "1 clause; chosen from 2 patterns by the learned model; auf:Acc is parsed as an object",
    );
    expect(proposal.confidence).toBeGreaterThan(0.4);
    expect(proposal.confidence).toBeLessThan(0.8);
  });

  test("counts with the table patterns serve as the corpus does, and others name the command", async () => {
    const counts = await count(PATH, { lang: "de", preset: "d1", table: ["patterns"] });
    expect(await acquire(counts, { lexicon })).toEqual(await acquire(PATH, { lexicon }));
    await expect(acquire(await count(PATH, { lang: "de", preset: "d1" }), { lexicon })).rejects.toThrow(
      "--table patterns",
    );
  });

  test("the command's table is a lexicon that closes the gaps", async () => {
    const { stdout } = sh(`verbclass acquire ${PATH} --lexicon ${lexicon} --format tsv`);
    expect(stdout).toMatch(/^verb\tframe\tconfidence\treason\t/);
    expect(rowsOf(stdout)[0].sentence).toBe("Anna hofft auf Regen");
    expect(pairs(await acquire(PATH, { lexicon: [lexicon, streamOf(stdout)] }))).toEqual([]);
  });

  test("what cannot be done is refused", async () => {
    await expect(acquire(PATH, {})).rejects.toThrow("--lexicon");
    await expect(acquire(PATH, { lexicon, lang: "en" })).rejects.toThrow("German alone");
    await expect(acquire(PATH, { lexicon, reflexives: true })).rejects.toThrow("single verbs");
    await expect(occurrences(streamOf("1\tja\tja\tX\tX\t_\t0\troot\t_\t_\n"))).rejects.toThrow(
      "reads the corpus twice",
    );
  });

  test.each([
    ["auflösende", "n", { subject: ["Salz"] }, "present participle"],
    ["aufzulösende", "na", { object: ["Salz"] }, "gerundive"],
    ["auflösbare", "na", { object: ["Salz"] }, "-bar adjective"],
  ])("the attribute %s is evidence for its verb", async (form, frame, fillers, name) => {
    const path = corpus(attribute(form));
    const { entries } = await acquire(path, { lexicon });
    expect(entries).toMatchObject([{ verb: "auflösen", frame, fillers, reason: expect.stringContaining(`1 ${name}`) }]);
    expect(pairs(await acquire(path, { lexicon, attributes: false }))).toEqual([]);
  });

  test("a past participle adds to a verb that a clause has shown", async () => {
    const path = corpus(clause("lobt", "loben", { object: "Hut" }), attribute("gelobte"), attribute("furchtbare"));
    expect((await acquire(path, { lexicon })).entries).toMatchObject([{ verb: "loben", frame: "na", count: 2 }]);
  });

  test("adjectives get frames on request", async () => {
    const proud = `${ANNA};ist sein AUX VAFIN VerbForm=Fin 0 ROOT;stolz stolz ADV ADJD _ 2 pd;auf auf ADP APPR _ 3 op;Paul Paul PROPN NE Case=Acc 4 nk`;
    const path = corpus(times(3, proud));
    expect(pairs(await acquire(path, { lexicon, adjectives: true }))).toEqual(["stolz np.auf:Acc"]);
    expect(pairs(await acquire(path, { lexicon }))).toEqual([]);
  });

  test("tagging errors are filtered out", async () => {
    const path = corpus(clause("hoch", "hoch"), clause("gegessen", "gegessen"), clause("lacht", "lachen"));
    expect(pairs(await acquire(path, { lexicon, repair: "none" }))).toEqual(["lachen n"]);
    expect(pairs(await acquire(path, { lexicon, repair: "none", filter: false }))).toHaveLength(3);
  });
});

describe("strategies", () => {
  const withTool = (form, lemma) => clause(form, lemma, { object: "Hut", phrase: ["mit", "Dat", "Pinsel"] });
  const PATH = corpus(
    withTool("bemalt", "bemalen"),
    times(9, withTool("füllt", "füllen")),
    times(3, clause("lobt", "loben", { object: "Hut" })),
  );
  const chosen = async (options) => (await occurrences(PATH, { lexicon: table("füllen nap.mit:Dat"), ...options }))[0];

  test("longest match takes the phrase, global frequency follows known verbs and local frequency unknown ones", async () => {
    expect((await chosen({ strategy: "longest" })).frame).toBe("nap.mit:Dat");
    expect(await chosen({ strategy: "global" })).toMatchObject({ frame: "nap.mit:Dat", confidence: 0.731 });
    expect(await chosen({ strategy: "local" })).toMatchObject({ frame: "na", confidence: 0.875 });
  });

  test("a round of EM shares out ambiguous occurrences by the frequencies so far", async () => {
    expect((await chosen({ strategy: "local", em: 1 })).confidence).toBe(0.969);
  });

  test("prefix rules overrule a strategy", async () => {
    const known = table(
      `malen na; ${["laden", "legen", "kleben"].map((stem) => `${stem} na; be${stem} nap.mit:Dat`).join("; ")}`,
    );
    expect((await chosen({ strategy: "local", lexicon: known })).frame).toBe("nap.mit:Dat");
    expect((await chosen({ strategy: "local", lexicon: known, prefixRules: false })).frame).toBe("na");
  });

  test("the model learns from the lexicon whether such phrases are arguments", async () => {
    const verbs = [..."bdfgklmprstw"].flatMap((first) => [..."aou"].map((vowel) => `${first}${vowel}hnen`));
    const path = corpus(
      withTool("bemalt", "bemalen"),
      verbs.flatMap((verb) => times(12, withTool(verb, verb))),
    );
    for (const frame of ["na", "nap.mit:Dat"]) {
      const known = table(verbs.map((verb) => `${verb} ${frame}`).join("; "));
      expect((await occurrences(path, { lexicon: known }))[0].frame).toBe(frame);
    }
  });
});

describe("prefix rules", () => {
  const KNOWN = table(
    "lachen n; anlachen na; bellen n; anbellen na; hupen n; anhupen na; singen n; singen na; ansingen na; " +
      "fangen na; anfangen n; zahlen na; bezahlen na",
  );
  const rules = async (conditions) =>
    (await prefixRules(KNOWN, { conditions })).map(
      ({ prefix, from, to, weight, verbs }) => `${prefix} ${from}>${to} ${weight} ${verbs.length}`,
    );

  test.each([
    [[], ["an n>na 1 4", "an na>n 0.5 1", "an na>na 0.5 1", "be na>na 1 1"]],
    [[1], ["an n>na 1 4", "an na>na 1 1", "be na>na 1 1"]],
    [[2], ["an n>na 1 4"]],
    [[3], ["an n>na 1 3", "an na>n 1 1", "be na>na 1 1"]],
    [[1, 2, 3], ["an n>na 1 4"]],
  ])("under the conditions %j", async (conditions, expected) => {
    expect(await rules(conditions)).toEqual(expected);
  });
});

describe("the experiment", () => {
  const fOf = ({ rows }, method) => rows.find(([name]) => name.startsWith(method))[1];

  test("it scores each method against a reference", async () => {
    const path = corpus(
      clause("lobt", "loben", { object: "Hut" }),
      clause("lacht", "lachen"),
      clause("weint", "weinen"),
    );
    const reference = file("reference.tsv", "s1\tloben\tna\ns2\tlachen\tn\ns3\tweinen\tnone\n");
    const [strategies, conditions] = await experiment(path, {
      grid: [`acquisition:lexicon=${lexicon},reference=${reference}`],
    });
    expect([fOf(strategies, "always transitive"), fOf(strategies, "learned model (default)")]).toEqual([40, 80]);
    expect(conditions.rows).toHaveLength(8);
  });

  test.skipIf(!DATA)(
    "on spaCy's parses of PUD, the default beats the baseline by 20 points",
    { timeout: 120_000 },
    async () => {
      const grid = [`acquisition:lexicon=${DATA}/de/valency,trees=${DATA}/de/ud/pud.conllu`];
      const [strategies] = await experiment(`${DATA}/de/parsers/spacy-pud.conllu`, { grid });
      expect(fOf(strategies, "learned model (default)") - fOf(strategies, "always transitive")).toBeGreaterThan(20);
    },
  );
});

test("a verb with nearly 20,000 dependents takes little memory", () => {
  const many = (token) => Array.from({ length: 9999 }, (_, place) => token(place)).join(";");
  const objects = many((place) => `Ding${place} Ding${place} NOUN NN Case=Acc 2 oa`);
  const path = corpus(`${finite("murkst", "murksen")};${objects};${many(() => "daran daran ADV PROAV _ 2 op")}`);
  const { stdout } = sh(
    `NODE_OPTIONS=--max-old-space-size=150 verbclass acquire ${path} --lexicon ${lexicon} --no-lang-check --format tsv`,
  );
  expect(rowsOf(stdout).map(({ verb }) => verb)).toEqual(["murksen"]);
});
