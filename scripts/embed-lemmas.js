// Makes the word lists in data/lemmas from the parsed corpora: node scripts/embed-lemmas.js $VERBCLASS_DATA
// A word is listed for standing in the text as a base form, so the parser's wrong lemmas cannot get in.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const LEAST_COUNT = 3;
/** A rare compound is left out if its last part is listed and at least this long, since that part decides its lemma. */
const SHORTEST_HEAD = 4;
const RARE = 15;
/** A German noun this frequent is listed even if it has no singular, like "Leute". */
const FREQUENT = 200;
const TOKEN = /^\d+\t(\p{L}{2,})\t([^\t]+)\t[^\t]+\t(VBP?|V[VAM]INF|NN)\t([^\t]+)/gmu;

function baseForms(lang) {
  const folder = `${process.argv[2]}/${lang}/corpus`;
  const lists = { verbs: new Map(), nouns: new Map() };
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".conllu"))) {
    for (const [, form, lemma, tag, features] of readFileSync(`${folder}/${name}`, "utf8").matchAll(TOKEN)) {
      const list = tag === "NN" ? lists.nouns : lists.verbs;
      const word = form.toLowerCase();
      // The copy lets go of the file's text, of which a match is only a slice.
      if (!list.has(word)) list.set(Buffer.from(word).toString(), { count: 0, base: 0, plural: 0 });
      const seen = list.get(word);
      seen.count++;
      if (lemma.toLowerCase() === word) seen.base++;
      if (features.includes("Number=Plur")) seen.plural++;
    }
  }
  return lists;
}

function isBase({ count, base, plural }) {
  return base >= LEAST_COUNT && base > count / 2 && (plural < 0.8 * count || base >= FREQUENT);
}

function isCompound(word, words) {
  for (let at = 3; at <= word.length - SHORTEST_HEAD; at++)
    if (words.get(word.slice(at)) >= words.get(word)) return true;
  return false;
}

for (const lang of ["de", "en"]) {
  for (const [kind, seen] of Object.entries(baseForms(lang))) {
    const words = new Map([...seen].filter(([, uses]) => isBase(uses)).map(([word, { base }]) => [word, base]));
    const kept = [...words].filter(
      ([word, count]) => lang !== "de" || kind !== "nouns" || count >= RARE || !isCompound(word, words),
    );
    const rows = kept.map(([word, count]) => `${word}\t${count}\n`).sort();
    writeFileSync(`data/lemmas/${lang}-${kind}.tsv.gz`, gzipSync(rows.join(""), { level: 9 }));
    console.log(lang, kind, rows.length);
  }
}
