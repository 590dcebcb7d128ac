// Cuts German counts down to the table that comes with the package: node scripts/embed-counts.js COUNTS
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Counts, createContext, dataPath, load, ranked, recordsOf, repairCounts, TableBuilder } from "verbclass";

const VERBS = 1100;
const MOST_BYTES = 3_000_000;
/** The most entries to keep for each verb. The tables of frames and prepositions are small, and kept whole. */
const WORDS = { heads: 190, window: 160, adverbs: 50, conjuncts: 35 };
const WHOLE = ["frequency", "frames", "prepositions"];
/** A word seen with fewer of the verbs can make few of them alike. */
const LEAST_VERBS = 4;

const counts = repairCounts(await load(process.argv[2], ["counts"]), { repair: "forms" }, await createContext());
const verbs = ranked(counts.frequencies())
  .slice(0, VERBS)
  .map(([verb]) => verb);

function entriesOf(table, verb) {
  const entries = [];
  table.forEach(verb, (word, count, context) => entries.push({ verb, word, count, context }));
  return entries;
}

/** Each verb's entries with the highest local mutual information: the count times the pointwise one. */
function bestEntries(table, top) {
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
  return verbs.map((verb) => {
    const size = table.total(verb);
    const entries = entriesOf(table, verb).filter(({ word }) => words.get(word).verbs >= LEAST_VERBS);
    for (const entry of entries) {
      entry.worth = entry.count * Math.log((entry.count * all) / (size * words.get(entry.word).total));
    }
    return entries.sort((a, b) => b.worth - a.worth).slice(0, top);
  });
}

const entries = new Map([
  ...WHOLE.map((name) => [name, verbs.map((verb) => entriesOf(counts.table(name), verb))]),
  ...Object.entries(WORDS).map(([name, top]) => [name, bestEntries(counts.table(name), top)]),
  // The lemmas are repaired already, and without forms they stay as they are.
  ["forms", []],
]);

/** The file, with this share of the most words. */
async function compressed(share) {
  function tableOf(name) {
    const builder = new TableBuilder();
    const kept = entries.get(name).flatMap((own) => (name in WORDS ? own.slice(0, share * WORDS[name]) : own));
    for (const { verb, word, count, context } of kept) builder.add(builder.row(verb, context), word, count);
    return builder.build();
  }
  const tables = [...entries.keys()].filter((name) => name !== "frequency").sort();
  const sources = new Map(["frequency", ...tables].map((name) => [name, { load: () => tableOf(name) }]));
  const { lang, observers } = counts.settings;
  const pieces = [];
  for await (const piece of recordsOf(new Counts({ lang, observers, tables }, counts.totals, sources))) {
    pieces.push(Buffer.from(piece));
  }
  return gzipSync(Buffer.concat(pieces), { level: 9 });
}

let bytes = await compressed(1);
for (let share = 0.95; bytes.length > MOST_BYTES; share -= 0.05) bytes = await compressed(share);
writeFileSync(dataPath("counts/de.counts.gz"), bytes);
console.log(`${verbs.length} verbs, ${bytes.length} bytes`);
