// The same sentences as each parser would write them. A sentence is a list of words, and heads count from 1.

/** The sentences of plain CoNLL-U. */
export function wordsOf(conllu) {
  return conllu
    .trim()
    .split("\n\n")
    .map((sentence) =>
      sentence.match(/^\d+\t.*/gm).map((line) => {
        const [id, form, lemma, upos, xpos, feats, head, label] = line.split("\t");
        return { id: Number(id), form, lemma, upos, xpos, feats, head: Number(head), label };
      }),
    );
}

const rows = (words, cells) => words.map((word) => `${cells(word).join("\t")}\n`).join("");
const columns = (cells) => (sentences) => sentences.map((words) => `${rows(words, cells)}\n`).join("");
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
const lines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

function documents(sentences) {
  return Array.from({ length: Math.ceil(sentences.length / 10) }, (_, at) => sentences.slice(10 * at, 10 * at + 10));
}

export function spacyDocument(sentences) {
  const document = { text: "", sents: [], tokens: [] };
  let end = -1;
  for (const words of sentences) {
    const first = document.tokens.length;
    for (const { id, form, lemma, upos, xpos, feats, head, label } of words) {
      const start = end + 1;
      end = start + [...form].length;
      document.text += `${form} `;
      const analysis = { tag: xpos, pos: upos, morph: feats === "_" ? "" : feats, lemma, dep: head ? label : "ROOT" };
      document.tokens.push({ id: first + id - 1, start, end, ...analysis, head: first + (head || id) - 1 });
    }
    document.sents.push({ start: document.tokens[first].start, end });
  }
  return document;
}

export function stanzaDocument(sentences) {
  return sentences.map((words) =>
    words.map(({ id, form, feats, label, ...rest }) => ({
      id,
      text: form,
      ...rest,
      ...(feats !== "_" && { feats }),
      deprel: label,
    })),
  );
}

export function corenlpDocument(sentences) {
  return {
    sentences: sentences.map((words, index) => ({
      index,
      basicDependencies: words.map(({ id, head, label }) => ({
        dep: head ? label : "ROOT",
        governor: head,
        dependent: id,
      })),
      tokens: words.map(({ id, form, lemma, xpos }) => ({ index: id, word: form, lemma, pos: xpos })),
    })),
    corefs: { 1: [{ id: 1, text: "it", position: [1, 1] }] },
  };
}

const teiWord = ({ form, lemma, upos, feats }) =>
  `<w lemma="${escaped(lemma)}" pos="${upos}" msd="${feats}">${escaped(form)}</w>\n`;

const plus = columns((w) => [w.label, w.head, w.feats, w.form, w.upos, "O", w.xpos, w.lemma]);

export const RENDERINGS = {
  conllu: columns((w) => [w.id, w.form, w.lemma, w.upos, w.xpos, w.feats, w.head, w.label, "_", "_"]),
  conllx: columns((w) => [w.id, w.form, w.lemma, w.upos, w.xpos, w.feats, w.head, w.label]),
  conll09: columns((w) => [w.id, w.form, "_", w.lemma, "_", w.xpos, "_", w.feats, -1, w.head, "_", w.label, "_", "_"]),
  conllup: (sentences) => `# global.columns = DEPREL HEAD FEATS FORM UPOS MY:NER XPOS LEMMA\n${plus(sentences)}`,
  vertical(sentences) {
    const cells = (w) => [escaped(w.form), escaped(w.lemma), w.upos, w.xpos, w.feats, w.head, w.label];
    const body = sentences.map((words) => `<s>\n${rows(words, cells)}</s>\n`).join("");
    return `<!-- #vrt positional-attributes: word lemma upos pos msd dephead deprel -->\n<text>\n${body}</text>\n`;
  },
  "spacy JSON": (sentences) => JSON.stringify(documents(sentences).map(spacyDocument), null, 1),
  "spacy JSON Lines": (sentences) => lines(documents(sentences).map(spacyDocument)),
  "stanza JSON": (sentences) => JSON.stringify(stanzaDocument(sentences), null, 2),
  "stanza JSON Lines": (sentences) => lines(documents(sentences).map(stanzaDocument)),
  "corenlp JSON": (sentences) => JSON.stringify(corenlpDocument(sentences), null, 2),
  "corenlp JSON Lines": (sentences) => lines(documents(sentences).map(corenlpDocument)),
  tei: (sentences) =>
    `<TEI><text><p>\n${sentences.map((words) => `<s>\n${words.map(teiWord).join("")}</s>\n`).join("")}</p></text></TEI>\n`,
};
