// Holds the extracted clauses against gold UD trees: of 100 things that a tree says, how many does its clause keep?
// Usage: node scripts/check-trees.js DATA [--misses]. The trees are read here, with no code of the extractor's.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { extract } from "../dist/index.js";

const FUNCTION_RELATIONS = new Set(["fixed", "mark", "compound", "flat", "case", "aux"]);

/** The trees of a CoNLL-U file, each with the line of its first word. */
function* treesIn(file) {
  let words = [];
  let line = 0;
  for (const [index, text] of [...readFileSync(file, "utf8").split("\n"), ""].entries()) {
    const [id, form, , upos, , feats, head, label] = text.split("\t");
    if (/^\d+$/.test(id)) {
      if (words.length === 0) line = index + 1;
      const features = Object.fromEntries(feats.split("|").map((feature) => feature.split("=")));
      words.push({ id: Number(id), form, upos, features, head, label, relation: label.split(":")[0], children: [] });
    } else if (text.trim() === "" && words.length > 0) {
      for (const word of words) {
        word.head = words[word.head - 1];
        word.head?.children.push(word);
      }
      yield { line, words };
      words = [];
    }
  }
}

const has = (word, ...relations) => word.children.some(({ relation }) => relations.includes(relation));
const isFunctionWord = (word) => FUNCTION_RELATIONS.has(word.relation);
const isContentVerb = (word) => word?.upos === "VERB" && !isFunctionWord(word) && word.relation !== "cop";
const fills = (clause, slotFunction, ...words) =>
  !!clause?.slots.some((slot) => slot.function === slotFunction && words.some(({ id }) => id === slot.token));

/** A clause is finite unless its tags say otherwise. A participle counts with an auxiliary or a complementiser. */
function isFiniteClause(word) {
  const helpers = word.children.filter(({ relation }) => ["aux", "cop", "compound"].includes(relation));
  if ([word, ...helpers].some(({ features }) => features.VerbForm === "Fin")) return true;
  if (word.features.VerbForm === "Part") return has(word, "aux", "mark");
  return [word, ...helpers].every(({ features }) => !features.VerbForm);
}

/** Each measure says which words it is about, and whether the clauses keep what the tree says of such a word. */
const MEASURES = {
  objects: {
    about: (word) => word.relation === "obj" && ["NOUN", "PROPN"].includes(word.upos) && word.head.upos === "VERB",
    kept: (word, clauseOf) => fills(clauseOf(isFunctionWord(word.head) ? word.head.head : word.head), "object", word),
  },
  clauses: {
    about: (word) =>
      word.relation === "ccomp" && isContentVerb(word.head) && has(word, "nsubj", "csubj") && isFiniteClause(word),
    kept: (word, clauseOf) =>
      fills(clauseOf(word.head), "clause", word, ...word.children.filter(({ relation }) => relation === "cop")),
  },
  subjects: {
    about: (word, labelsPassives) => labelsPassives && word.label === "nsubj" && isContentVerb(word.head),
    kept: (word, clauseOf) => clauseOf(word.head)?.voice === "active" && fills(clauseOf(word.head), "subject", word),
  },
  passives: {
    about: (word) => word.label === "nsubj:pass" && isContentVerb(word.head),
    kept: (word, clauseOf) =>
      clauseOf(word.head)?.voice === "passive" &&
      ["object", "indirect"].some((slotFunction) => fills(clauseOf(word.head), slotFunction, word)),
  },
  content: {
    about: (word, _labelsPassives, clauseOf) => !!clauseOf(word),
    kept: (word) => !isFunctionWord(word),
  },
  verbs: {
    about: (word) => isContentVerb(word) && has(word, "nsubj", "csubj", "obj", "iobj"),
    kept: (word, clauseOf) => !!clauseOf(word),
  },
};

/** For each measure, how many words it is about, and those of them that were missed. */
export async function checkTrees(file, lang) {
  const clauses = new Map();
  for await (const batch of extract(file, { lang })) {
    for (const clause of batch) clauses.set(`${clause.sentence.line} ${clause.token}`, clause);
  }
  const trees = [...treesIn(file)];
  const labelsPassives = trees.some(({ words }) => words.some(({ label }) => label === "nsubj:pass"));
  const results = Object.fromEntries(Object.keys(MEASURES).map((name) => [name, { total: 0, misses: [] }]));
  for (const { line, words } of trees) {
    const clauseOf = (word) => word && clauses.get(`${line} ${word.id}`);
    for (const [name, { about, kept }] of Object.entries(MEASURES)) {
      for (const word of words.filter((each) => about(each, labelsPassives, clauseOf))) {
        results[name].total++;
        if (!kept(word, clauseOf)) results[name].misses.push(`line ${line}, word ${word.id}: ${word.form}`);
      }
    }
  }
  return results;
}

/** The gold treebanks in the data folder. The path of each starts with its language, or its name does. */
export function treebanksIn(data) {
  return ["more", "de/ud", "en/ud", "hu/ud"].flatMap((folder) =>
    readdirSync(join(data, folder))
      .filter((name) => name.endsWith(".conllu"))
      .map((name) => ({ file: join(data, folder, name), lang: (folder === "more" ? name : folder).slice(0, 2) })),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [data, flag] = process.argv.slice(2);
  const table = {};
  for (const { file, lang } of treebanksIn(data)) {
    const name = `${lang} ${basename(file, ".conllu").replace(/^.._|-ud|-test/g, "")}`;
    table[name] = {};
    for (const [measure, { total, misses }] of Object.entries(await checkTrees(file, lang))) {
      table[name][measure] = total ? `${(100 - (100 * misses.length) / total).toFixed(1)} of ${total}` : "";
      if (flag === "--misses") for (const miss of misses) console.log(`${name}\t${measure}\t${miss}`);
    }
  }
  console.table(table);
}
