import fc from "fast-check";
import { clauseSettler, count, createContext, learnDecisions, lexicon, recordsOf, settleCounts } from "verbclass";
import { describe, expect, test } from "vitest";
import { clausesOf, DATA, file, sh, streamOf } from "../../../test/support.js";
import { trees } from "./german-trees.js";

const context = await createContext();
const OPTIONS = { lang: "de", langCheck: false };
const times = (number, sentence) => Array(number).fill(sentence);

const withAuxiliary = (auxiliary, verb) => `Anna/NE>2:sb ${auxiliary}/VAFIN>0:root ge${verb}t=${verb}en/VVPP>2:oc`;
const alone = (verb) => `Anna/NE>2:sb ${verb}t=${verb}en/VVFIN>0:root`;
const transitive = (verb) => `${alone(verb)} Holz/NN>2:oa`;
const reflexive = (verb) => `${alone(verb)} sich/PRF>2:oa`;
const coordinated = (verb) =>
  `Anna/NE>2:sb hat/VAFIN>0:root Holz/NN>4:oa gekauft=kaufen/VVPP>2:oc und/KON>4:cd ge${verb}t=${verb}en/VVPP>5:cj`;
const withPhrase = (verb, determiner) => `${alone(verb)} auf/APPR>2:op ${determiner}/ART>3:nk Berg/NN/Case=Acc>3:nk`;
const withAdverb = (verb) => `${alone(verb)} darauf/PROAV>2:op`;

async function framesOf(verb, ...sentences) {
  const { entries } = await lexicon(streamOf(trees(...sentences.flat())), { ...OPTIONS, minFrequency: 1 });
  return Object.fromEntries(entries.filter((entry) => entry.verb === verb).map(({ frame, count }) => [frame, count]));
}

describe("sein with a participle", () => {
  test("has both readings as candidates, that of the list of verbs first", async () => {
    const clauses = await clausesOf(trees(withAuxiliary("ist", "reis"), withAuxiliary("ist", "murks")), OPTIONS);
    expect(clauses).toMatchObject([
      { voice: "active", perfect: "sein", doubt: "voice", frames: ["n", "na"] },
      { voice: "passive", doubt: "voice", frames: ["na", "n"] },
    ]);
  });

  test.each([
    ["the list decides where the corpus is silent", "reis", [], { n: 1 }],
    ["a verb that is not listed is passive there", "murks", [], { na: 1 }],
    ["an intransitive verb that is not seen with haben is active", "murks", times(3, alone("murks")), { n: 4 }],
    ["a transitive verb is passive", "murks", times(3, transitive("murks")), { na: 4 }],
    ["the corpus overrules the list", "reis", times(3, transitive("reis")), { na: 4 }],
    [
      "a verb that is seen with haben is passive",
      "murks",
      [transitive("murks"), ...times(3, withAuxiliary("hat", "murks"))],
      { n: 3, na: 2 },
    ],
    ["the participle of a reflexive verb has no frame", "murks", times(3, reflexive("murks")), { nr: 3 }],
  ])("%s", async (_, verb, others, frames) => {
    expect(await framesOf(`${verb}en`, withAuxiliary("ist", verb), others)).toEqual(frames);
  });
});

test("a coordinated verb keeps the shared object only if it is transitive elsewhere", async () => {
  expect(await framesOf("murksen", coordinated("murks"), times(3, transitive("murks")))).toEqual({ na: 4 });
  expect(await framesOf("murksen", coordinated("murks"), times(3, alone("murks")))).toEqual({ n: 4 });
});

test("a case that no word shows is the one that the verb's other phrases show", async () => {
  const corpus = trees(withAdverb("murks"), ...times(3, withPhrase("murks", "dem")));
  const decisions = learnDecisions(await count(streamOf(corpus), OPTIONS), context);
  expect(decisions).toEqual([{ verb: "murksen", doubt: "auf:Acc,Dat", answer: "Dat" }]);
  const [clause] = await clausesOf(corpus, OPTIONS);
  expect(clauseSettler("de", decisions, context)(clause).slots[1].case).toBe("Dat");
  expect(clause.slots[1].case).toBe("Acc");
});

test("decisions are learned after merging", () => {
  const [a, b] = [trees(withAuxiliary("ist", "murks")), trees(...times(3, alone("murks")))].map((text, place) =>
    file(`part-${place}.conllu`, text),
  );
  const { stdout } = sh(
    `verbclass count ${a} --lang de -o a.counts && verbclass count ${b} --lang de -o b.counts &&
     verbclass merge a.counts b.counts | verbclass lexicon --format tsv | cut -f 1-3`,
  );
  expect(stdout).toBe("verb\tframe\tcount\nmurksen\tn\t4\n");
});

describe("counting the settled clauses gives exactly the settled counts", () => {
  async function rowsOf(counts) {
    const pieces = [];
    for await (const piece of recordsOf(counts)) pieces.push(Buffer.from(piece));
    return Buffer.concat(pieces)
      .toString()
      .split("\n")
      .filter((line) => line.startsWith('{"table"'));
  }

  async function check(path) {
    const counts = await count(path, OPTIONS);
    const decisions = JSON.parse(JSON.stringify(learnDecisions(counts, context)));
    const settle = clauseSettler("de", decisions, context);
    const lines = sh(`verbclass extract ${path} --lang de --no-lang-check`).stdout.trimEnd().split("\n");
    const clauses = lines.map((line) => JSON.parse(line)).map((record) => (record.verb ? settle(record) : record));
    const recounted = await count(streamOf(clauses.map((record) => `${JSON.stringify(record)}\n`).join("")));
    const rows = await rowsOf(recounted);
    expect(rows.length).toBeGreaterThan(100);
    expect(await rowsOf(settleCounts(counts, decisions, context))).toEqual(rows);
    return new Set(decisions.map(({ answer }) => answer));
  }

  test("for random corpora, with every kind of answer", async () => {
    const phrases = [
      "",
      " in/APPR>2:mo Rom/NE>@:nk",
      " daran/PROAV>2:op",
      " ihm/PPER>2:da",
      " auf/APPR>2:mo Eis/NN/Case=Acc>@:nk",
    ];
    const doubtful = [(verb) => withAuxiliary("ist", verb), coordinated, withAdverb];
    const habits = [alone, transitive, reflexive, (verb) => withPhrase(verb, "dem"), (verb) => withPhrase(verb, "den")];
    const verbs = "murks zupf reis kratz wetz schnitz folg".split(" ");
    const sentence = fc
      .tuple(fc.nat(verbs.length - 1), fc.nat(11), fc.constantFrom(...phrases))
      .map(([verb, kind, phrase]) => {
        const start = (doubtful[kind] ?? habits[verb % habits.length])(verbs[verb]);
        return start + phrase.replace("@", start.split(" ").length + 1);
      });
    const answers = await check(
      file("random.conllu", trees(...fc.sample(sentence, { seed: 1, numRuns: 1500, unbiased: true }))),
    );
    expect(answers).toEqual(new Set(["active", "passive", "adjective", "unshared", "Acc", "Dat"]));
  });

  test.skipIf(!DATA)("for real parses", () => check(`${DATA}/de/parsers/spacy-pud.conllu`));
});
