// Compares what is extracted from spaCy's parses with what is extracted from the gold UD trees of the same sentences.
// Usage: node scripts/score-german.js DATA [COUNTS]. Lemma repair learns from COUNTS, or else from the parses alone.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { extract, repairs } from "../dist/index.js";

/** By sentence, word form and its place among equal forms, since the two tokenise contractions differently. */
async function clausesIn(file) {
  const clauses = new Map();
  for await (const batch of extract(file, { lang: "de", preset: "d2" })) {
    for (const clause of batch) {
      let key = `${clause.sentence.id} ${clause.form}`;
      while (clauses.has(key)) key += "+";
      clauses.set(key, clause);
    }
  }
  return clauses;
}

/** Percentages of the verbs that both find. */
export async function scoreGerman(data, treebank, counts) {
  const parses = join(data, `de/parsers/spacy-${treebank}.conllu`);
  const gold = await clausesIn(join(data, `de/ud/${treebank}.conllu`));
  const parsed = await clausesIn(parses);
  const listed = await repairs(counts ?? parses, { lang: "de" });
  const repaired = new Map(listed.map(({ lemma, correction }) => [lemma, correction]));
  const pairs = [...gold].flatMap(([key, clause]) => (parsed.has(key) ? [[clause, parsed.get(key)]] : []));
  const share = (agree) => Math.round((1000 * pairs.filter(([a, b]) => agree(a, b)).length) / pairs.length) / 10;
  return {
    verbs: pairs.length,
    frames: share((a, b) => a.frames[0] === b.frames[0]),
    lemmas: share((a, b) => a.verb === b.verb),
    repairedLemmas: share((a, b) => a.verb === (repaired.has(b.verb) ? repaired.get(b.verb) : b.verb)),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [data, counts] = process.argv.slice(2);
  console.table({ PUD: await scoreGerman(data, "pud", counts), "GSD dev": await scoreGerman(data, "gsd-dev", counts) });
}
