// Cuts the counts of a store down to those that come with the package:
//   node scripts/embed-counts.js STORE CONDITION…
// Example sentences are taken only from the part that the conditions describe, as `--where` reads them.
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Counts, dataPath, lexicon, open, ranked, recordsOf } from "verbclass";

const VERBS = 1100;
const MOST_BYTES = 8_000_000;
/** The most entries to keep for each verb, in the tables that vectors are made of. */
const WORDS = { heads: 190, window: 160, adverbs: 50, conjuncts: 35 };
/** The tables that frames are judged by are kept whole. */
const WHOLE = ["frequency", "frames", "prepositions", "signatures", "cues"];
/** A word seen with fewer of the verbs can make few of them alike. */
const LEAST_VERBS = 4;
/** The table `fillers` has what was cut from it under this name, which is no verb in any other table. */
const OTHERS = "(others)";

const [store, ...quotable] = process.argv.slice(2);
if (quotable.length === 0) throw new Error("Name a store and the part of it that may be quoted, as in 'file=eltec*'");
const study = await open(store);
const whole = await study.repairedCounts([...WHOLE.slice(1), ...Object.keys(WORDS), "fillers", "examples"]);
const quoted = await (await study.with({ where: quotable })).repairedCounts(["examples"]);
const counts = whole.withSources((name) => (name === "examples" ? quoted : whole).sources.get(name));
const verbs = ranked(counts.frequencies(), VERBS)
  .map(([verb]) => verb)
  .sort();
const { entries: rows } = await lexicon(counts, { verbs, repair: "none" });
const rowsOf = (verb) => rows.filter((row) => row.verb === verb);

function entriesOf(table, verb) {
  const entries = [];
  table.forEach(verb, (word, count, context) => entries.push({ verb, word, count, context }));
  return entries;
}

/** Each verb's entries with the highest local mutual information: the count times the pointwise one. */
function typicalEntries(table, top) {
  const words = new Map();
  let all = 0;
  for (const verb of verbs) {
    for (const [word, count] of table.features(verb)) {
      const seen = words.get(word) ?? words.set(word, { total: 0, verbs: 0 }).get(word);
      seen.total += count;
      seen.verbs++;
      all += count;
    }
  }
  return verbs.flatMap((verb) => {
    const size = table.total(verb);
    const entries = entriesOf(table, verb).filter(({ word }) => words.get(word).verbs >= LEAST_VERBS);
    const worth = ({ word, count }) => count * Math.log((count * all) / (size * words.get(word).total));
    const best = new Set(
      ranked(
        entries.map((entry, at) => [at, worth(entry)]),
        top,
      ).map(([at]) => at),
    );
    return entries.filter((_, at) => best.has(at));
  });
}

/**
 * The fillers that the lexicon shows. Their other occurrences are added up by slot, since logDice and the search for
 * fixed expressions must know how common a word is in the whole corpus.
 */
function shownFillers(table) {
  const shown = new Set(
    rows.flatMap(({ verb, fillers }) =>
      Object.entries(fillers).flatMap(([slot, words]) => words.map((word) => `${verb} ${slot} ${word}`)),
    ),
  );
  const words = new Set(rows.flatMap(({ fillers }) => Object.values(fillers).flat()));
  const kept = [];
  const others = new Map();
  for (const verb of table.verbs) {
    table.forEach(verb, (word, count, context) => {
      if (!words.has(word)) return;
      const [slot] = context.split(" ", 1);
      if (shown.has(`${verb} ${slot} ${word}`)) return kept.push({ verb, word, count, context });
      const key = `${slot} ${word}`;
      if (!others.has(key)) others.set(key, { verb: OTHERS, word, count: 0, context: `${slot} n` });
      others.get(key).count += count;
    });
  }
  return [...others.values(), ...kept];
}

function shownExamples(table) {
  return verbs.flatMap((verb) => {
    const shown = new Set(rowsOf(verb).flatMap(({ examples }) => examples.map(({ id }) => id)));
    return [...table.examples(verb)].flatMap(([context, examples]) =>
      examples.filter(({ id }) => shown.has(id)).map((example) => ({ verb, context, example })),
    );
  });
}

/** Entries as the records of a table, one for each verb and context. */
function tableOf(table, entries) {
  const records = new Map();
  for (const { verb, context, word, count, example } of entries) {
    const key = `${verb}\t${context}`;
    if (!records.has(key)) records.set(key, { table, verb, context: context || undefined });
    const record = records.get(key);
    if (example) record.examples = [...(record.examples ?? []), example];
    else {
      record.features ??= [];
      record.counts ??= [];
      record.features.push(word);
      record.counts.push(count);
    }
  }
  return { stored: [...records.values()].map((record) => Buffer.from(`${JSON.stringify(record)}\n`)) };
}

const entries = new Map([
  ...WHOLE.map((name) => [name, verbs.flatMap((verb) => entriesOf(counts.table(name), verb))]),
  ...Object.entries(WORDS).map(([name, top]) => [name, typicalEntries(counts.table(name), top)]),
  ["fillers", shownFillers(counts.table("fillers"))],
  ["examples", shownExamples(counts.table("examples"))],
  // The lemmas are repaired already, and without forms they stay as they are.
  ["forms", []],
]);
const tables = [...entries.keys()].filter((name) => name !== "frequency").sort();
const sources = new Map(["frequency", ...tables].map((name) => [name, tableOf(name, entries.get(name))]));
const { lang, observers } = counts.settings;
const bytes = gzipSync(
  Buffer.concat([...recordsOf(new Counts({ lang, observers, tables }, counts.totals, sources))].map(Buffer.from)),
  { level: 9 },
);
if (bytes.length > MOST_BYTES) throw new Error(`The counts take ${bytes.length} bytes, and may take ${MOST_BYTES}`);
const path = dataPath(`counts/${lang}.counts.gz`);
writeFileSync(path, bytes);

const nameOf = ({ verb, frame, expression }) => `${verb} ${frame} ${expression}`;
const cut = new Set((await lexicon(path)).entries.map(nameOf));
const same = rows.filter((row) => cut.has(nameOf(row))).length;
console.log(`${bytes.length} bytes; ${cut.size} lexicon rows, of which ${same} are among the store's ${rows.length}`);
