// Compares the clauses from spaCy's parses of English PUD with those from its gold trees.
// Usage: node scripts/score-english.js DATA
import { join } from "node:path";
import { extract } from "../dist/index.js";

/** By sentence, form and place among equal forms, since the two sides split words differently. */
async function clausesIn(name) {
  const clauses = new Map();
  for await (const batch of extract(join(process.argv[2], "en", name), { lang: "en" })) {
    for (const clause of batch) {
      let key = `${clause.sentence.id} ${clause.form}`;
      while (clauses.has(key)) key += "+";
      clauses.set(key, clause);
    }
  }
  return clauses;
}

const [gold, parsed] = [await clausesIn("ud/pud.conllu"), await clausesIn("parsers/spacy-pud.conllu")];
const pairs = [...gold].filter(([key]) => parsed.has(key)).map(([key, clause]) => [clause, parsed.get(key)]);
const agreement = (aspect) =>
  ((100 * pairs.filter(([a, b]) => aspect(a) === aspect(b)).length) / pairs.length).toFixed(1);
console.table({
  "gold verbs": gold.size,
  "found in both": pairs.length,
  "same verb": agreement(({ verb }) => verb),
  "same frame": agreement(({ frames }) => frames[0]),
  "same but for p": agreement(({ frames }) => frames[0]?.replace("p", "")),
});
