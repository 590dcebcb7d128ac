import fc from "fast-check";
import { evaluate, evaluateSenses, run, seededRandom, senseOccurrences, senses } from "verbclass";
import { beforeAll, describe, expect, test } from "vitest";
import { conllu, file, out, refusal, rowsOf, scratch } from "../../../test/support.js";

/** "hold" goes with the nouns of both kinds, and each other verb with those of one. */
const KINDS = {
  thing: { verbs: ["hold", "lift", "carry", "grab", "drop"], nouns: ["cup", "bag", "stick", "rope"], sentences: 900 },
  event: { verbs: ["hold", "attend", "cancel", "plan", "host"], nouns: ["meeting", "party", "trial"], sentences: 500 },
};
const SUBJECTS = ["teacher", "farmer", "doctor", "child"];

const random = seededRandom(7);
const pick = (items) => items[Math.floor(random() * items.length)];
const USES = Object.entries(KINDS)
  .flatMap(([kind, { verbs, nouns, sentences }]) =>
    Array.from({ length: sentences }, () => ({ kind, verb: pick(verbs), subject: pick(SUBJECTS), noun: pick(nouns) })),
  )
  .map((use, place) => ({ ...use, sentence: `s${place + 1}`, text: `${use.subject}s ${use.verb} ${use.noun}s` }));
const HOLD = USES.filter(({ verb }) => verb === "hold");
const [THING, EVENT] = [HOLD[0], HOLD.at(-1)];
const STORE = `${scratch}/en.store`;

function parsed({ kind, sentence, subject, verb, noun }) {
  const tokens = [
    `${subject}s ${subject} NOUN NNS Number=Plur 2 nsubj`,
    `${verb} ${verb} VERB VBP VerbForm=Fin 0 root`,
    `${noun}s ${noun} NOUN NNS Number=Plur 2 obj`,
  ];
  return `# sent_id = ${sentence}\n# kind = ${kind}\n${conllu(tokens.join(";"))}`;
}

async function occurrences(options) {
  const rows = [];
  for await (const batch of senseOccurrences(STORE, options)) rows.push(...batch);
  return rows;
}

const labelOf = ({ sentence, kind }) => ({ sentence, token: 2, sense: kind });

beforeAll(() => {
  file("corpus.conllu", USES.map(parsed).join(""));
  file(
    "gold.tsv",
    `sentence\ttoken\tverb\tsense\n${HOLD.map((use) => `${use.sentence}\t2\thold\t${use.kind}\n`).join("")}`,
  );
  out("verbclass index corpus.conllu --lang en -o en.store");
});

describe("senses", () => {
  test("a verb with two meanings gets two senses, the commoner first", async () => {
    const [first, second, ...others] = await senses(STORE, { verb: "hold" });
    expect(others).toEqual([]);
    expect([first.sense, second.sense]).toEqual(["1", "2"]);
    expect(first.share).toBeCloseTo(HOLD.filter(({ kind }) => kind === "thing").length / HOLD.length, 2);
    expect(first.fillers.object.toSorted()).toEqual(KINDS.thing.nouns.toSorted());
    expect(KINDS.event.verbs).toEqual(expect.arrayContaining(second.label.split(", ")));
    expect(second.frames).toEqual([{ frame: "na", share: 1 }]);
    expect(second.examples.map(({ text }) => text.split(" ")[2]).sort()).toEqual(["meetings", "partys", "trials"]);
  });

  test("a verb with one meaning keeps one", async () => {
    const found = await senses(STORE, { verbs: ["lift", "cancel"] });
    expect(found.map(({ verb, share }) => [verb, share])).toEqual([
      ["cancel", 1],
      ["lift", 1],
    ]);
  });

  test("every use gets a row, and eval reads the rows in any format", () => {
    const line = "verbclass senses en.store --verb hold --occurrences";
    expect(rowsOf(out(`${line} --format tsv`))).toEqual(
      HOLD.map(({ sentence, kind }) => ({ sentence, token: "2", verb: "hold", sense: kind === "thing" ? "1" : "2" })),
    );
    for (const format of ["ndjson", "tsv", "csv", "json"]) {
      const scores = JSON.parse(out(`${line} --format ${format} | verbclass eval --gold gold.tsv`));
      expect(scores).toMatchObject({ adjustedRand: 1, bCubedF: 100, scoredUses: HOLD.length, unassignedUses: 0 });
    }
  });

  test("files give the senses that their store gives, whichever other verbs are asked for", async () => {
    const all = await senses(`${scratch}/corpus.conllu`, { lang: "en" });
    expect(all.filter(({ verb }) => verb === "hold")).toEqual(await senses(STORE, { verb: "hold" }));
  });

  test("a sense has the same name in a subcorpus, a concordance and a sketch", async () => {
    expect(await senses(STORE, { verb: "hold", where: "kind=event" })).toMatchObject([{ sense: "2", share: 1 }]);
    const lines = rowsOf(out("verbclass concordance en.store --verb hold --sense 2 --format tsv"));
    expect(lines.map(({ sentence }) => sentence)).toEqual(
      HOLD.filter(({ kind }) => kind === "event").map(({ sentence }) => sentence),
    );
    expect(JSON.parse(out("verbclass sketch hold en.store --senses")).senses).toEqual(
      await senses(STORE, { verb: "hold" }),
    );
  });

  test.each([
    ["concordance en.store --verb hold --sense 3", /no sense "3" of hold.*1, 2/s],
    ["concordance en.store --sense 1", /--verb/],
    ["senses en.store --verb holt", /Did you mean hold/],
    ["senses --lang en --verb hold < <(cat corpus.conllu)", /found a stream.*store/s],
    ["senses en.store --verb lift --occurrences --format tsv | verbclass eval --gold gold.tsv", /none of the gold/],
    ["sketch kaufen --senses", /found counts/],
  ])("%s is refused", (line, message) => expect(refusal(`verbclass ${line}`)).toMatch(message));
});

test("a rare sense is found beside two common ones", async () => {
  const rare = { verbs: ["hold", "believe", "express", "share"], nouns: ["view", "opinion"] };
  const uses = Array.from({ length: 300 }, (_, place) => ({
    kind: "thought",
    sentence: `r${place}`,
    subject: SUBJECTS[place % 4],
    verb: rare.verbs[place < 20 ? 0 : 1 + (place % 3)],
    noun: rare.nouns[place % 2],
  }));
  const others = USES.flatMap((use) => [0, 1, 2].map((copy) => ({ ...use, sentence: `${use.sentence}-${copy}` })));
  const found = await senses(file("rare.conllu", [...others, ...uses].map(parsed).join("")), {
    lang: "en",
    verb: "hold",
  });
  expect(found).toHaveLength(3);
  expect(found[2].fillers.object.toSorted()).toEqual(rare.nouns.toSorted());
});

test("index leaves nothing to learn for the first question", async () => {
  out("verbclass index corpus.conllu --lang en -o fresh.store");
  const phasesIn = async (input) => {
    const phases = [];
    await senses(`${scratch}/${input}`, { lang: "en", verb: "hold", onPhase: (phase) => phases.push(phase) });
    return phases.join();
  };
  expect(await phasesIn("corpus.conllu")).toContain("learning from all verbs");
  expect(await phasesIn("fresh.store")).not.toContain("learning from all verbs");
});

test("the only verb of a corpus has one sense", async () => {
  const found = await senses(file("one.conllu", HOLD.map(parsed).join("")), { lang: "en", verb: "hold" });
  expect(found).toMatchObject([{ sense: "1", share: 1, nearest: [] }]);
});

describe("labelled uses", () => {
  test("their senses spread over the other uses, and name the verb", async () => {
    const rows = await occurrences({ labelled: [THING, EVENT].map(labelOf) });
    expect(rows.map(({ sense }) => sense)).toEqual(HOLD.map(({ kind }) => kind));
  });

  test("a label holds against all evidence", async () => {
    const labelled = [...HOLD.slice(1, 9).map(labelOf), labelOf(EVENT), { ...labelOf(THING), sense: "odd" }];
    expect((await occurrences({ verb: "hold", labelled }))[0].sense).toBe("odd");
  });

  test("a use may be named by its text, which prevails over a name that a new index has changed", async () => {
    const labelled = [THING, EVENT].map(({ text, kind }) => ({ sentence: "s1", text, token: 2, sense: kind }));
    expect((await occurrences({ labelled })).map(({ sense }) => sense)).toEqual(HOLD.map(({ kind }) => kind));
  });

  test.each([
    [
      "a header",
      `Sense;Sentence;Token\nthing;${THING.sentence};2\n;s2;2\nevent;${EVENT.sentence};2\nEvent;${HOLD.at(-2).sentence};2\n`,
    ],
    ["no header", `${THING.sentence}\t2\tthing\n${EVENT.text}\t2\tevent\n`],
    ["the columns of --occurrences", `${THING.sentence},2,hold,thing\n${EVENT.sentence},2,hold,event\n`],
  ])("a table with %s is read", async (_, table) => {
    const found = await senses(STORE, { verb: "hold", labelled: file("labels.csv", table) });
    expect(found.map(({ sense }) => sense).sort()).toEqual(["event", "thing"]);
  });

  test("a label that meets no clause is named, and a faulty one is refused with its line", async () => {
    const notes = [];
    const labelled = [labelOf(THING), { ...labelOf(EVENT), token: 3 }];
    await senses(STORE, { verb: "hold", labelled, onNote: (note) => notes.push(note) });
    expect(notes.join()).toContain(`${EVENT.sentence} token 3`);
    file("twice.tsv", "sentence\ttoken\tsense\ns1\t2\ta\ns1\t2\tb\n");
    expect(refusal("verbclass senses en.store --labelled twice.tsv")).toMatch(/twice.tsv:3.*two senses/);
    file("word.tsv", "sentence\ttoken\tsense\ns1\thold\ta\n");
    expect(refusal("verbclass senses en.store --labelled word.tsv")).toMatch(/word.tsv:2.*"hold" as the token/);
  });
});

test("a plugin's inducer is used", async () => {
  const plugin = {
    kind: "inducer",
    name: "subjects",
    summary: "Children and others",
    create: () => ({
      cues: ({ slots }) => slots.map(({ head }) => head),
      induce: () => ({ model: null }),
      assigner: () => (cues) => (cues.includes("child") ? 0 : 1),
    }),
  };
  const found = await senses(STORE, { verb: "lift", plugin, inducer: "subjects" });
  expect(found.map(({ fillers }) => fillers.subject.length)).toEqual([3, 1]);
  await expect(senses(STORE, { plugin, inducer: "subjects", labelled: labelOf(THING) })).rejects.toThrow(
    "takes no labelled",
  );
});

describe("scoring uses", () => {
  const uses = (verb, names) => [...names].map((sense, at) => ({ sentence: `${verb}${at}`, token: 1, verb, sense }));

  test("the scores are means over verbs, and uses without a sense are one more sense", async () => {
    const gold = [...uses("a", "xxyy"), ...uses("b", "xxxyyy")];
    const scores = await evaluateSenses([...uses("a", "11"), ...uses("b", "112233")], { gold });
    // For b, 2 pairs agree of 3 found and 6 in the gold standard, among 15: (2 - 1.2) / (4.5 - 1.2).
    expect(scores.adjustedRand).toBeCloseTo((1 + 0.8 / 3.3) / 2);
    expect(scores.bCubedPrecision).toBeCloseTo((100 + 500 / 6) / 2);
    expect(scores).toMatchObject({ scoredVerbs: 2, unassignedUses: 2 });
  });

  test("any labelling agrees fully with itself under other names", async () => {
    const property = fc.asyncProperty(fc.stringMatching(/^[a-d]{1,30}$/), async (names) => {
      const renamed = uses("a", names).map((use) => ({ ...use, sense: `${use.sense}2` }));
      const { adjustedRand, bCubedF } = await evaluateSenses(renamed, { gold: uses("a", names) });
      expect([adjustedRand, bCubedF]).toEqual([1, 100]);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe("classes of senses", () => {
  const table = (rows) => `verb\tclass\n${rows.map((row) => `${row.replace(" ", "\t")}\n`).join("")}`;

  test("a verb with two senses is in two classes", async () => {
    const gold = file(
      "classes.tsv",
      table(Object.entries(KINDS).flatMap(([kind, { verbs }]) => verbs.map((verb) => `${verb} ${kind}`))),
    );
    const classes = await run(STORE, { senses: true, k: 2 });
    expect(await evaluate(classes, { gold })).toMatchObject({ pairF: 100, normalisedPurityF: 100 });
    const rows = rowsOf(out("verbclass run en.store --senses -k 2 --format tsv")).filter(({ verb }) => verb === "hold");
    expect(rows.map(({ sense }) => sense).sort()).toEqual(["1", "2"]);
    expect(rows[0].class).not.toBe(rows[1].class);
  });

  test("normalised purity shares a verb among its classes, and gives a lone verb none", async () => {
    const gold = file("shared.tsv", table(["eat X", "run X", "run Y", "walk Y", "sing Z"]));
    const scores = await evaluate(file("found.tsv", table(["eat A", "run A", "walk A", "walk B", "sing C"])), { gold });
    // A shares eat and run with X. X, Y and Z find 1.5, 1.5 and 1 in their best clusters.
    expect(scores).toMatchObject({ normalisedPurity: 50, normalisedInversePurity: 100 });
  });
});
