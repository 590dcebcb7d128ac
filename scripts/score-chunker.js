// Scores a language's chunker against gold trees: node scripts/score-chunker.js TREEBANK.conllu LANG
import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { extract, markOf } from "verbclass";

/** How often each (sentence, verb, case, head) occurs. A postposition counts as a case. */
async function triplesOf(text, lang) {
  const triples = new Map();
  for await (const batch of extract(Readable.from([Buffer.from(text)]), { lang, jobs: 1 })) {
    for (const { sentence, verb, slots } of batch) {
      for (const slot of slots.filter((slot) => slot.head && markOf(slot))) {
        const triple = [sentence.line, verb, markOf(slot), slot.head].join("\t");
        triples.set(triple, (triples.get(triple) ?? 0) + 1);
      }
    }
  }
  return triples;
}

const [treebank, lang] = process.argv.slice(2);
const trees = readFileSync(treebank, "utf8");
const gold = await triplesOf(trees, lang);
const found = await triplesOf(trees.replace(/^((?:[^\t\n]*\t){6})[^\t\n]*\t[^\t\n]*/gm, "$1_\t_"), lang);
const total = (counts) => [...counts].reduce((sum, count) => sum + count, 0);
const right = total([...found].map(([triple, count]) => Math.min(count, gold.get(triple) ?? 0)));
const [inGold, inFound] = [total(gold.values()), total(found.values())];
const percent = (share) => Number((100 * share).toFixed(1));
console.log(
  JSON.stringify({
    triples: inGold,
    precision: percent(right / inFound),
    recall: percent(right / inGold),
    f: percent((2 * right) / (inGold + inFound)),
  }),
);
