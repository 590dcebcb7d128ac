// Compares what is extracted from phrase-structure trees with what is extracted from dependencies of the same text.
// Usage: node scripts/score-trees.js DATA [--errors]. Errors are listed for the development half alone.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { extract } from "../dist/index.js";

/** Every second document in name order was looked at while the head rules were written. */
export const HALVES = ["development", "held out"];
const halfOf = (names, half) => names.sort().filter((_, place) => HALVES[place % 2] === half);

/**
 * The English sides have the same sentences and tokens. The German ones split sentences differently, so there a verb is
 * known by its form and its place among equal forms in the document.
 */
async function clausesIn(text, lang) {
  const clauses = new Map();
  for await (const batch of extract(Readable.from([Buffer.from(text)]), { lang, langCheck: false })) {
    for (const clause of batch) {
      let key = lang === "de" ? clause.form : `${clause.sentence.text.replace(/\P{L}/gu, "")} ${clause.token}`;
      while (clauses.has(key)) key += "+";
      clauses.set(key, clause);
    }
  }
  return clauses;
}

/** @param documents Pairs of texts: dependencies and trees. */
async function compare(documents, lang) {
  const errors = [];
  let [all, shared, same] = [0, 0, 0];
  for (const [dependencies, trees] of documents) {
    const [expected, found] = [await clausesIn(dependencies, lang), await clausesIn(trees, lang)];
    for (const key of new Set([...expected.keys(), ...found.keys()])) {
      const [a, b] = [expected.get(key), found.get(key)];
      const { form, token, sentence } = a ?? b;
      const context = sentence.text
        .split(" ")
        .toSpliced(token - 1, 1, `[${form}]`)
        .slice(Math.max(0, token - 7), token + 9);
      all++;
      if (a && b) shared++;
      if (a && b && a.frames[0] === b.frames[0]) same++;
      else errors.push(`${a ? a.frames[0] : "-"} ${b ? b.frames[0] : "-"}\t${context.join(" ")}`);
    }
  }
  const percent = (part, whole) => Math.round((1000 * part) / whole) / 10;
  return { verbs: all, inBoth: percent(shared, all), sameFrame: percent(same, shared), errors };
}

/** @param bare Strips function tags, indices and traces, as a parser's trees lack them. */
export function scoreEnglish(data, half, bare) {
  const read = (name) => readFileSync(join(data, "en/trees", name), "utf8");
  const strip = (text) => text.replace(/\(-NONE- [^)]*\)/g, "").replace(/(?<=\([A-Z]+)[-=][^\s()]+/g, "");
  const documents = halfOf(readdirSync(join(data, "en/trees/brackets")), half).map((name) => {
    const trees = read(`brackets/${name}`);
    return [read(`ud/${name.replace(".ptb", ".conllu")}`), bare ? strip(trees) : trees];
  });
  return compare(documents, "en");
}

/** @param bare Strips the edge labels, as a parser's trees lack them. */
export function scoreGerman(data, half, bare) {
  const parts = readFileSync(join(data, "de/parsers/parzu.conll"), "utf8").split(/^(?=#begin document)/m);
  const parses = new Map(parts.map((text) => [`${/document (\S+)/.exec(text)[1]}.xml`, text]));
  const names = readdirSync(join(data, "de/trees")).filter((name) => parses.has(name));
  const documents = halfOf(names, half).map((name) => {
    const trees = readFileSync(join(data, "de/trees", name), "utf8");
    return [parses.get(name), bare ? trees.replace(/ label="[^"]*"/g, "") : trees];
  });
  return compare(documents, "de");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const table = {};
  for (const [lang, score] of Object.entries({ English: scoreEnglish, German: scoreGerman })) {
    for (const bare of [false, true]) {
      for (const half of HALVES) {
        const name = `${lang}${bare ? " without functions" : ""}, ${half}`;
        const { errors, ...scores } = await score(process.argv[2], half, bare);
        table[name] = scores;
        if (process.argv.includes("--errors") && half === HALVES[0])
          for (const row of errors) console.log(`${name}\t${row}`);
      }
    }
  }
  console.table(table);
}
