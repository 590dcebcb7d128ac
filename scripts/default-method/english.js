// Measures the default method on English and writes the table of docs/languages.md:
//   VERBCLASS_DATA=… node scripts/default-method/english.js COUNTS
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import * as verbclass from "verbclass";
import { classesOf, FIRST_RELEASE, preset, scoresOf, withInterval } from "./scoring.js";
import { writeTable } from "./write-table.js";

const PAGE = new URL("../../docs/languages.md", import.meta.url);
const COMMONEST = 1000;

/** Each gold standard is split by verb, and a rated pair by its first verb. Choices were made on the first half alone. */
const PARTS = { all: () => true, first: (verb) => crc32(verb) % 2 === 0, second: (verb) => crc32(verb) % 2 === 1 };

const data = join(process.env.VERBCLASS_DATA, "en");
const [verbnet, spaVerb] = await Promise.all(
  ["verbnet", "spa-verb"].map((name) => verbclass.readGold(join(data, name))),
);
const [header, ...ratings] = readFileSync(join(data, "similarity/multi-simlex-verbs.tsv"), "utf8").trim().split("\n");
const study = await verbclass.open(process.argv[2]);
const ranked = verbclass.ranked((await study.repairedCounts()).frequencies());
const commonest = new Set(ranked.slice(0, COMMONEST).map(([verb]) => verb));
const verbs = [...commonest, ...spaVerb.keys()];
const folder = mkdtempSync(join(tmpdir(), "verbclass-"));
const rows = [["preset", "half", "VerbNet, PairF", "SpA-Verb, PairF", "ratings, Spearman"]];

/** @param options How the verbs are described. */
async function addRows(label, options, method, parts) {
  const rated = await study.with(options);
  const vectors = await (await rated.with({ verbs })).vectors();
  const results = [
    [await classesOf(vectors, (verb) => commonest.has(verb), 200, method), verbnet],
    [await classesOf(vectors, (verb) => spaVerb.has(verb), 17, method), spaVerb],
  ];
  for (const part of parts) {
    const cells = [];
    for (const [classes, gold] of results) {
      cells.push(withInterval(await scoresOf(classes, new Map([...gold].filter(([verb]) => PARTS[part](verb))))));
    }
    const pairs = join(folder, `${part}.tsv`);
    writeFileSync(pairs, [header, ...ratings.filter((row) => PARTS[part](row.split("\t")[0]))].join("\n"));
    const correlation = withInterval(await verbclass.evaluate(rated, { pairs }), "spearman", 2);
    rows.push([label, part, ...cells, correlation]);
  }
}

await addRows("`d2`", { preset: "d2" }, preset("d2"), ["all"]);
await addRows(FIRST_RELEASE.label, { use: FIRST_RELEASE.use }, FIRST_RELEASE, ["all"]);
await addRows("`default`", { preset: "default" }, preset("default"), Object.keys(PARTS));
rmSync(folder, { recursive: true });
writeTable(PAGE, "english", rows);
