// Prints the tables of docs/speed.md: node bench/run.js [SECTION...]
// Each row is timed beside its peer in the same run. See that page for what must be installed.
import { availableParallelism, cpus } from "node:os";

const section = (file, name) => async () => (await import(file))[name]();

/** Sections that are named together share their runs of mawk, the counts file and the store. */
const SECTIONS = {
  main: section("./corpus.js", "benchMain"),
  store: section("./store.js", "benchStore"),
  questions: section("./corpus.js", "benchQuestions"),
  senses: section("./senses.js", "benchSenses"),
  duckdb: section("./peers.js", "benchDuckDb"),
  english: section("./corpus.js", "benchEnglish"),
  commands: section("./commands.js", "benchCommands"),
  interfaces: section("./corpus.js", "benchInterfaces"),
  readers: section("./readers.js", "benchReaders"),
  numeric: section("./numeric.js", "benchNumeric"),
  word2vec: section("./peers.js", "benchWord2vec"),
  length: section("./scale.js", "benchLength"),
  "large-store": section("./store.js", "benchLargeStore"),
  vocabulary: section("./scale.js", "benchVocabulary"),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = chosen.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) throw new Error(`There is no section ${unknown}; choose from ${Object.keys(SECTIONS).join(", ")}`);

const time = (seconds) => (seconds === undefined ? "" : `${Number(seconds.toPrecision(3))} s`);

function print({ work, seconds, peer = "", peerSeconds, target, note = "" }) {
  const ratio = peerSeconds ? seconds / peerSeconds : undefined;
  const verdict = target && ratio ? `${Number(target.toPrecision(2))}, ${ratio <= target ? "met" : "**missed**"}` : "";
  console.log(`| ${[work, time(seconds), peer, time(peerSeconds), ratio?.toFixed(2), verdict, note].join(" | ")} |`);
}

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const name of chosen) {
  console.log(
    `\n### ${name}\n\n| work | time | peer | its time | ratio | target | note |\n|---|--:|---|--:|--:|---|---|`,
  );
  try {
    for await (const row of await SECTIONS[name]()) print(row);
  } catch (error) {
    // The other sections are still worth their time.
    console.error(error);
    process.exitCode = 1;
  }
}
