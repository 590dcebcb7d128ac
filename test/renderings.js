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

const tokenRows = (sentences, cells) =>
  sentences.flatMap((words, at) => words.map((word) => cells(word, at + 1, words.map(({ form }) => form).join(" "))));
const UDPIPE = "doc_id sentence_id sentence token_id token lemma upos xpos feats head_token_id dep_rel".split(" ");

/** A data frame of R's udpipe. Text is quoted, numbers and missing values are not, and rows have names. */
function rTable(sentences, delimiter, escapedQuote, corner) {
  const cell = (value) => (value === "_" ? "NA" : value.at ? `"${value.replaceAll('"', escapedQuote)}"` : value);
  const cells = (w, n, text) => [
    "d",
    n,
    text,
    `${w.id}`,
    w.form,
    w.lemma,
    w.upos,
    w.xpos,
    w.feats,
    `${w.head}`,
    w.label,
  ];
  const body = tokenRows(sentences, cells).map((row, at) => [`${at + 1}`, ...row]);
  return [[...corner, ...UDPIPE], ...body].map((row) => `${row.map(cell).join(delimiter)}\n`).join("");
}

function spacyrTable(sentences) {
  const cells = (w, n) => ["text1", n, w.id, w.form, w.lemma, w.upos, w.xpos, w.feats, w.head || w.id, w.label, ""];
  const header = "doc_id sentence_id token_id token lemma pos tag morph head_token_id dep_rel entity".split(" ");
  return rows([header, ...tokenRows(sentences, cells)], (row) => row);
}

const emtsv = columns((w) => [w.form, '" "', w.lemma, w.xpos, w.upos, w.feats, w.id, w.label, w.head]);

function parlamintSentence(words, s) {
  const word = ({ id, form, lemma, upos, xpos, feats }) =>
    `<w xml:id="s${s}.${id}" lemma="${escaped(lemma)}" pos="${xpos}" msd="UPosTag=${upos}|${feats}">${escaped(form)}</w>\n`;
  const link = ({ id, head, label }) =>
    `<link ana="ud-syn:${label.replace(":", "_")}" target="#s${s}${head ? `.${head}` : ""} #s${s}.${id}"/>\n`;
  const links = `<linkGrp targFunc="head argument" type="UD-SYN">\n${words.map(link).join("")}</linkGrp>`;
  return `<s xml:id="s${s}">\n${words.map(word).join("")}${links}</s>\n`;
}

function tcfDocument(sentences) {
  const all = (element) => sentences.map((words, s) => words.map((w) => element(w, `t${s}_${w.id}`, s)).join("\n"));
  const layer = (name, element) => `<tc:${name}>\n${all(element).join("\n")}</tc:${name}>\n`;
  const features = ({ feats }) => feats.replace(/([^|=]+)=([^|]+)\|?/g, '<tc:f name="$1">$2</tc:f>');
  const ids = sentences.map(
    (words, s) => `<tc:sentence tokenIDs="${words.map(({ id }) => `t${s}_${id}`).join(" ")}"/>`,
  );
  const parses = all(
    (w, id, s) => `<tc:dependency ${w.head ? `govIDs="t${s}_${w.head}" ` : ""}depIDs="${id}" func="${w.label}"/>`,
  );
  return [
    '<D-Spin xmlns="http://www.dspin.de/data"><tc:TextCorpus xmlns:tc="http://www.dspin.de/data/textcorpus">\n',
    layer("tokens", (w, id) => `<tc:token ID="${id}">${escaped(w.form)}</tc:token>`),
    `<tc:sentences>${ids.join("\n")}</tc:sentences>\n`,
    layer("lemmas", (w, id) => `<tc:lemma tokenIDs="${id}">${escaped(w.lemma)}</tc:lemma>`),
    layer("POStags", (w, id) => `<tc:tag tokenIDs="${id}">${w.xpos}</tc:tag>`),
    layer(
      "morphology",
      (w, id) => `<tc:analysis tokenIDs="${id}"><tc:tag><tc:fs>${features(w)}</tc:fs></tc:tag></tc:analysis>`,
    ),
    `<tc:depparsing>${parses.map((parse) => `<tc:parse>${parse}</tc:parse>\n`).join("")}</tc:depparsing>`,
    "</tc:TextCorpus></D-Spin>\n",
  ].join("");
}

const trankitDocument = (sentences) => ({
  text: "x",
  sentences: stanzaDocument(sentences).map((tokens, at) => ({ id: at + 1, text: "x", tokens, dspan: [0, 1] })),
  lang: "german",
});
const serialised = (sentences) => ({ text: "x", sentences: stanzaDocument(sentences), comments: [["# sent_id = 0"]] });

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
  "serialised stanza JSON": (sentences) => JSON.stringify(serialised(sentences), null, 1),
  "trankit JSON": (sentences) => JSON.stringify(trankitDocument(sentences), null, 1),
  "trankit JSON Lines": (sentences) => lines(documents(sentences).map(trankitDocument)),
  "R's write.csv": (sentences) => rTable(sentences, ",", '""', [""]),
  "R's write.table": (sentences) => rTable(sentences, " ", '\\"', []),
  spacyr: spacyrTable,
  emtsv: (sentences) => `form\twsafter\tlemma\txpostag\tupostag\tfeats\tid\tdeprel\thead\n${emtsv(sentences)}`,
  parlamint: (sentences) =>
    `<TEI><text><u><seg>\n${sentences.map(parlamintSentence).join("")}</seg></u></text></TEI>\n`,
  tcf: tcfDocument,
  tei: (sentences) =>
    `<TEI><text><p>\n${sentences.map((words) => `<s>\n${words.map(teiWord).join("")}</s>\n`).join("")}</p></text></TEI>\n`,
};
