// Prints the tables of docs/speed.md: node bench/run.js [SECTION...]
// Each row is timed beside its peer in the same run. See that page for what must be installed.
import { availableParallelism, cpus } from "node:os";

const SECTIONS = {
  commands: async () => (await import("./commands.js")).benchCommands(),
  corpus: async () => (await import("./corpus.js")).benchCorpus(),
  store: async () => (await import("./store.js")).benchStore(),
  "large-store": async () => (await import("./store.js")).benchLargeStore(),
  readers: async () => (await import("./readers.js")).benchReaders(),
  numeric: async () => (await import("./numeric.js")).benchNumeric(),
  length: async () => (await import("./scale.js")).benchLength(),
  vocabulary: async () => (await import("./scale.js")).benchVocabulary(),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = chosen.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) throw new Error(`There is no section ${unknown}; choose from ${Object.keys(SECTIONS).join(", ")}`);

const time = (seconds) => (seconds === undefined ? "" : `${Number(seconds.toPrecision(3))} s`);

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const name of chosen) {
  console.log(
    `\n### ${name}\n\n| work | time | peer | its time | ratio | target | note |\n|---|--:|---|--:|--:|---|---|`,
  );
  for await (const { work, seconds, peer = "", peerSeconds, target, note = "" } of await SECTIONS[name]()) {
    const ratio = peerSeconds ? seconds / peerSeconds : undefined;
    const verdict =
      target && ratio ? `${Number(target.toPrecision(2))}, ${ratio <= target ? "met" : "**missed**"}` : "";
    console.log(`| ${[work, time(seconds), peer, time(peerSeconds), ratio?.toFixed(2), verdict, note].join(" | ")} |`);
  }
}
