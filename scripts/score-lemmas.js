// Measures the lemmatisers: extracts from gold UD trees with and without their lemmas, and compares the two.
// Usage: node scripts/score-lemmas.js DATA [--errors]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { extract } from "../dist/index.js";

const TREEBANKS = ["en/ud/ewt", "en/ud/pud", "de/ud/gsd-dev", "de/ud/pud"];

async function wordsIn(text, lang) {
  const words = { verbs: new Map(), nouns: new Map() };
  for await (const batch of extract(Readable.from([Buffer.from(text)]), { lang })) {
    for (const { sentence, token, verb, slots } of batch) {
      words.verbs.set(`${sentence.id} ${token}`, verb);
      for (const slot of slots) if (slot.filler === "noun") words.nouns.set(`${sentence.id} ${slot.token}`, slot.head);
    }
  }
  return words;
}

/**
 * The percentage of verbs that head a clause, and of nouns that fill a slot, whose lemma is the treebank's.
 * @param bare Leaves out the morphology and the tagset's own tags too, as CoreNLP's German does.
 */
export async function scoreLemmas(data, treebank, bare = false) {
  const text = readFileSync(join(data, `${treebank}.conllu`), "utf8");
  const stripped = text.replace(
    /^(\d+\t[^\t]+)\t[^\t]+(\t[^\t]+)(\t[^\t]+\t[^\t]+)/gm,
    `$1\t_$2${bare ? "\t_\t_" : "$3"}`,
  );
  const lang = treebank.slice(0, 2);
  const [gold, guessed] = [await wordsIn(text, lang), await wordsIn(stripped, lang)];
  const errors = [];
  function share(kind) {
    const wrong = [...gold[kind]].filter(([place, lemma]) => guessed[kind].get(place) !== lemma);
    errors.push(...wrong.map(([place, lemma]) => `${kind}: ${guessed[kind].get(place)} for ${lemma}`));
    return Math.round(1000 * (1 - wrong.length / gold[kind].size)) / 10;
  }
  return { clauses: gold.verbs.size, verbs: share("verbs"), nouns: share("nouns"), errors };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const table = {};
  for (const treebank of TREEBANKS) {
    for (const bare of [false, true]) {
      const { errors, ...scores } = await scoreLemmas(process.argv[2], treebank, bare);
      table[`${treebank}${bare ? ", UPOS alone" : ""}`] = scores;
      if (process.argv.includes("--errors") && !bare) for (const error of errors) console.log(treebank, error);
    }
  }
  console.table(table);
}
