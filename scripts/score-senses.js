// Repeats the figures of docs/senses.md. The verbs of each gold standard are split in two by their alphabetical order:
// settings were chosen on the first, third, fifth… verb, and the others were held out.
// Usage: node scripts/score-senses.js uses STORE LABELLED [INDUCER]
//        node scripts/score-senses.js classes STORE GOLD K [COMMONEST]
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  classificationOf,
  evaluate,
  evaluateSenses,
  open,
  readGold,
  run,
  seededRandom,
  senseOccurrences,
  shuffled,
} from "../dist/index.js";

const LABELS_PER_VERB = 20;
const DRAWS = 2;

function halvesOf(verbs) {
  const all = [...new Set(verbs)].sort();
  const half = (side) => new Set(all.filter((_, place) => place % 2 === side));
  return { "chosen on": half(0), "held out": half(1), all: new Set(all) };
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

async function scoreUses(study, path, inducer) {
  const [, ...rows] = readFileSync(path, "utf8").trim().split("\n");
  const gold = rows
    .map((row) => row.split("\t"))
    .map(([sentence, token, verb, sense]) => ({ sentence, token: Number(token), verb, sense }));
  const halves = halvesOf(gold.map(({ verb }) => verb));
  const sentences = new Set(gold.map(({ sentence }) => sentence));
  const verbs = [...halves.all];
  const drawn = (seed) => {
    const random = seededRandom(seed);
    return verbs.flatMap((verb) =>
      shuffled(
        gold.filter((use) => use.verb === verb),
        random,
      ).slice(0, LABELS_PER_VERB),
    );
  };
  const trials = {
    unlabelled: [[]],
    [`${LABELS_PER_VERB} labels`]: Array.from({ length: DRAWS }, (_, seed) => drawn(seed)),
  };
  for (const [name, draws] of Object.entries(trials)) {
    const results = [];
    for (const labelled of draws) {
      const found = [];
      for await (const batch of senseOccurrences(study, { verbs, labelled, inducer })) {
        found.push(...batch.filter(({ sentence }) => sentences.has(sentence)));
      }
      const given = new Set(labelled);
      results.push({ found, others: gold.filter((use) => !given.has(use)) });
    }
    for (const [half, own] of Object.entries(halves)) {
      const scores = await Promise.all(
        results.map(({ found, others }) => evaluateSenses(found, { gold: others.filter(({ verb }) => own.has(verb)) })),
      );
      const figure = (measure, decimals) => mean(scores.map((score) => score[measure])).toFixed(decimals);
      console.log(
        `${name}, ${half}: adjusted Rand ${figure("adjustedRand", 3)}, B-cubed F ${figure("bCubedF", 1)}, senses ${figure("meanSenses", 1)}`,
      );
    }
  }
}

/** A verb meets one of its gold classes if it shares a cluster with another verb of that class. */
function classesMet(found, gold) {
  const verbs = [...gold.keys()].filter((verb) => found.has(verb));
  const together = (one, other) => one !== other && found.get(one).some((name) => found.get(other).includes(name));
  const met = verbs
    .filter((verb) => gold.get(verb).length > 1)
    .flatMap((verb) =>
      gold.get(verb).map((name) => verbs.some((other) => gold.get(other).includes(name) && together(verb, other))),
    );
  return `${met.filter(Boolean).length} of ${met.length}`;
}

/** Clusters the verbs of the gold standard, or with `last` that many of the commonest. */
async function scoreClasses(study, path, k, last) {
  const gold = await readGold(path);
  const folder = mkdtempSync(join(tmpdir(), "verbclass-"));
  const chosen = last ? { ranks: [1, Number(last)] } : { verbs: [...gold.keys()] };
  for (const senses of [false, true]) {
    const classes = await run(study, { ...chosen, k: Number(k), senses });
    for (const [part, own] of Object.entries(halvesOf(gold.keys()))) {
      const table = join(folder, "gold.tsv");
      writeFileSync(table, [...own].flatMap((verb) => gold.get(verb).map((name) => `${verb}\t${name}\n`)).join(""));
      const scores = await evaluate(classes, { gold: table });
      const figures = ["normalisedPurity", "normalisedInversePurity", "normalisedPurityF", "pairF"].map(
        (measure) => `${measure} ${scores[measure].toFixed(1)}`,
      );
      console.log(
        `${classes.members.length} ${senses ? "senses" : "verbs"}, ${part} (${scores.scoredVerbs}): ${figures.join(", ")}`,
      );
    }
    console.log(`classes of ambiguous verbs that are met: ${classesMet(classificationOf(classes), gold)}`);
  }
  rmSync(folder, { recursive: true });
}

const [task, store, ...rest] = process.argv.slice(2);
await (task === "classes" ? scoreClasses : scoreUses)(await open(store), ...rest);
