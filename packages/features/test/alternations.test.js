import fc from "fast-check";
import { alternations, causative, count, defineLanguage, open, universalGrammar } from "verbclass";
import { describe, expect, test } from "vitest";
import { conllu, file, rowsOf, sh, streamOf } from "../../../test/support.js";

const noun = (word, head, label) => `${word} ${word} NOUN NN _ ${head} ${label}`;
const verb = (lemma) => `${lemma}s ${lemma} VERB VBZ VerbForm=Fin 0 root`;
const STOP = ". . PUNCT . _ 2 punct";
const intransitive = (lemma, subject) => [noun(subject, 2, "nsubj"), verb(lemma), STOP].join(";");
const withObject = (lemma, subject, ...rest) => [noun(subject, 2, "nsubj"), verb(lemma), ...rest, STOP].join(";");
const transitive = (lemma, subject, object) => withObject(lemma, subject, noun(object, 2, "obj"));
const double = (lemma, recipient) => withObject(lemma, "cook", noun(recipient, 2, "iobj"), noun("cup", 2, "obj"));
const withPhrase = (lemma, preposition, head) =>
  withObject(
    lemma,
    "cook",
    noun("cup", 2, "obj"),
    `${preposition} ${preposition} ADP IN _ 5 case`,
    noun(head, 2, "obl"),
  );

const PEOPLE = ["cook", "girl", "farmer", "king"];
const THINGS = ["cup", "door", "rope", "window"];
const transitives = (lemma) => PEOPLE.flatMap((person) => THINGS.map((thing) => transitive(lemma, person, thing)));
const each = (words, sentence) => [...words, ...words, ...words].map(sentence);

const SENTENCES = [
  ...["crack", "paint", "wreck"].flatMap(transitives),
  ...each(THINGS, (thing) => intransitive("crack", thing)),
  ...each(PEOPLE, (person) => intransitive("paint", person)),
  ...each(THINGS, (thing) => intransitive("glitter", thing)),
  ...["hand", "envy"].flatMap((lemma) => each(PEOPLE, (person) => double(lemma, person))),
  ...["hand", "donate"].flatMap((lemma) => each(PEOPLE, (person) => withPhrase(lemma, "to", person))),
  ...each(PEOPLE, (person) => withPhrase("envy", "for", person)),
  intransitive("melt", "rope"),
];
const corpus = file("english.conllu", conllu(...SENTENCES));
const EN = { lang: "en", repair: "none" };
const verbsOf = (rows) => rows.map((row) => row.verb);

describe("alternations", () => {
  test("a verb whose objects turn up as subjects leads the near misses of the causative", async () => {
    const rows = await alternations(corpus, { ...EN, alternation: ["causative"] });
    expect(rows[0]).toMatchObject({ verb: "crack", counts: [16, 12], frequency: 28, fillers: THINGS });
    expect(verbsOf(rows)).toEqual(expect.arrayContaining(["paint", "wreck", "glitter", "melt"]));
  });

  test("the dative lists the verbs with either frame, and the one with both first", async () => {
    const rows = await alternations(corpus, { ...EN, alternation: ["dative"] });
    expect(rows[0].verb).toBe("hand");
    expect(Object.fromEntries(rows.map((row) => [row.verb, row.counts]))).toEqual({
      hand: [12, 12],
      donate: [0, 12],
      envy: [12, 0],
    });
  });

  test("the two sentences share a filler, which is marked, and a missing variant has none", async () => {
    const [crack, wreck] = await alternations(corpus, { ...EN, verb: ["Crack", "wreck"] });
    const marked = ({ text, marks }) => marks.map(({ slot, start, end }) => `${slot} ${text.slice(start, end)}`);
    expect(crack.sentences.map(marked)).toEqual([
      ["verb cracks", "object cup"],
      ["subject cup", "verb cracks"],
    ]);
    expect(wreck.sentences[1]).toBeNull();
  });

  test("files, counts and a store give the same scores, and one verb gets its rows of the whole list", () => {
    const run = (line) => rowsOf(sh(`verbclass ${line} --repair none --format tsv`).stdout);
    expect(sh(`verbclass index ${corpus} --lang en -o en.store && verbclass count en.store -o en.counts`).status).toBe(
      0,
    );
    const whole = run(`alternations ${corpus} --lang en`);
    const figures = ({ sentence1, sentence2, ...row }) => row;
    expect(Object.keys(whole[0]).slice(0, 3)).toEqual(["verb", "alternation", "score"]);
    expect(run("alternations en.store")).toEqual(whole);
    expect(run("alternations en.store --verb hand")).toEqual(whole.filter((row) => row.verb === "hand"));
    expect(run("alternations en.counts").map(figures)).toEqual(whole.map(figures));
  });

  test("a stream takes its sentences from the table of examples", async () => {
    const [row] = await alternations(streamOf(conllu(...SENTENCES)), {
      ...EN,
      verb: ["hand"],
      alternation: ["dative"],
    });
    expect(row.sentences[0].text).toMatch(/^cook hands \w+ cup\.$/);
    expect(row.sentences[1].text).toMatch(/^cook hands cup to \w+\.$/);
    expect(row.sentences.map(({ marks }) => marks.at(-1).slot)).toEqual(["indirect", "to"]);
  });

  test("German counts a reflexive as the causative's second variant", async () => {
    const opens = "öffnet öffnen VERB VVFIN VerbForm=Fin 0 ROOT";
    const text = conllu(
      `Anna Anna PROPN NE Case=Nom 2 sb;${opens};Türen Tür NOUN NN Case=Acc 2 oa`,
      `Tür Tür NOUN NN Case=Nom 2 sb;${opens};sich sich PRON PRF Case=Acc 2 oa`,
    );
    const rows = await alternations(file("german.conllu", text), { lang: "de" });
    expect(rows).toMatchObject([{ verb: "öffnen", alternation: "causative", counts: [1, 1], fillers: ["Tür"] }]);
  });

  test("any language has the causative, and a plugin adds its own", async () => {
    const names = (rows) => [...new Set(rows.map((row) => row.alternation))];
    expect(names(await alternations(corpus, { lang: "sv" }))).toEqual(["causative"]);
    const variants = [
      { frames: ["nad"], slot: "indirect" },
      { frames: ["nap"], slot: "for" },
    ];
    const using = (...own) => ({
      lang: "sv",
      plugin: [defineLanguage({ name: "sv", summary: "", alternations: own, create: () => universalGrammar() })],
    });
    const rows = await alternations(corpus, using({ name: "benefactive", variants }, causative(["n"])));
    expect(names(rows)).toEqual(["benefactive", "causative"]);
    expect(rows.slice(0, 2).map((row) => [row.verb, row.score > 0.5])).toEqual([
      ["envy", true],
      ["hand", false],
    ]);
    await expect(alternations(corpus, using({ name: "odd", variants, weights: { luck: 1 } }))).rejects.toThrow(
      /"luck"/,
    );
    await expect(alternations(corpus, using({ name: "odd", variants: [] }))).rejects.toThrow(/two variants/);
  });

  test("an unknown verb or alternation, and counts without heads, are errors that say what to do", async () => {
    const study = await open(corpus, EN);
    await expect(alternations(study, { verb: ["crakc"] })).rejects.toThrow(/"crakc" is not among/);
    await expect(alternations(study, { alternation: ["middle"] })).rejects.toThrow(/no alternation called "middle"/);
    await expect(alternations(await count(corpus, { lang: "en", preset: "d2" }))).rejects.toThrow(/no table "heads"/);
  });

  test("any corpus gives scores from 0 to 1, whatever the order of its sentences", async () => {
    const scores = async (sentences) =>
      (await alternations(streamOf(conllu(...sentences)), EN)).map((row) => [row.verb, row.alternation, row.score]);
    const property = fc.asyncProperty(fc.subarray(SENTENCES, { minLength: 1, maxLength: 12 }), async (sentences) => {
      const rows = await scores(sentences);
      expect(rows.length > 0 && rows.every(([, , score]) => score >= 0 && score <= 1)).toBe(true);
      expect(await scores(sentences.toReversed())).toEqual(rows);
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });
});
