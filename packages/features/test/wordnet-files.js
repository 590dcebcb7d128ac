import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { file, scratch } from "../../../test/support.js";

/** Writes files into a new folder and returns its path. */
export function folder(name, files) {
  mkdirSync(join(scratch, name), { recursive: true });
  for (const [own, content] of Object.entries(files)) file(join(name, own), content);
  return join(scratch, name);
}

/** WN-LMF from rows of `id words hypernyms ili`, with lists joined by commas and `-` for an empty one. */
export function lmf(rows, language = "de") {
  const synsets = rows.map((row) => row.split(" ").map((cell) => (cell === "-" ? [] : cell.split(","))));
  const entries = synsets.flatMap(([id, words]) =>
    words.map(
      (word) =>
        `<LexicalEntry id="${id}-${word}"><Lemma writtenForm="${word.replace("_", " ")}" partOfSpeech="n"/>` +
        `<Sense id="${id}-${word}-1" synset="${id}"/></LexicalEntry>`,
    ),
  );
  const elements = synsets.map(([id, , above = [], ili = ""]) => {
    const relations = above.map((target) => `<SynsetRelation relType="hypernym" target="${target}"/>`);
    return `<Synset id="${id}" ili="${ili}" partOfSpeech="n">${relations.join("")}</Synset>`;
  });
  return `<LexicalResource><Lexicon language="${language}">\n${[...entries, ...elements].join("\n")}</Lexicon></LexicalResource>`;
}
