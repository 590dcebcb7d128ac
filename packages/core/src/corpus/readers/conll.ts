import { quote, VerbclassError } from "../../base/errors.ts";
import { asBuffer, countLines, cutBlocks, lastBlankLine } from "../../io/blocks.ts";
import { defineReader, type Format } from "../../plugins/reading.ts";
import { ColumnParser } from "./columns.ts";
import { comments } from "./comments.ts";
import { CONLLU_COLUMNS, layoutOf } from "./named-columns.ts";
import { outlined } from "./outline.ts";

const DECLARATION = "global.columns";
const DECLARED = /^\uFEFF?# ?global\.columns ?=(.*)/m;

/** A format whose layout is the names of its columns. */
const namedColumns = (): Format => ({
  split: (chunks) => outlined(cutBlocks(chunks, lastSentenceStart), comments),
  parser(sentence, sink, names) {
    const parser = new ColumnParser(layoutOf(names), sentence, sink);
    return (block) => parser.parse(block);
  },
});

let sampled = { head: "", rows: [] as string[][] };

/** The cells of the first token lines of an input. Several tests ask for them in turn, so the last answer is kept. */
function tokenRows(head: string): string[][] {
  if (head !== sampled.head) {
    const lines = head.slice(0, 1 << 14).match(/(?<=^\uFEFF?)\d+\t.*/gm) ?? head.match(/^\d+\t.*/gm) ?? [];
    sampled = { head, rows: lines.map((line) => line.split("\t")) };
  }
  return sampled.rows;
}

/** How many columns most token lines have, so that a damaged first line is blamed and not followed. */
function columnCount(head: string): number {
  const counts = tokenRows(head).map(({ length }) => length);
  const lines = (count: number) => counts.filter((other) => other === count).length;
  return [...new Set(counts)].reduce(
    (best, count) => (lines(count) > lines(best) ? count : best),
    counts.length ? 10 : 0,
  );
}

/** Whether most token lines have a number in this column, as they do in that of the heads. */
function hasHeadsIn(head: string, column: number): boolean {
  const rows = tokenRows(head);
  return rows.filter((cells) => /^\d+$/.test(cells[column] ?? "")).length > rows.length / 2;
}

/** Whether the lines start with the eight columns of CoNLL-X. With twelve or more they might be CoNLL-2009's. */
function startsAsConllx(head: string): boolean {
  return hasColumns(head, 8, hasHeadsIn(head, 6) ? Number.POSITIVE_INFINITY : 11) && !isConll08(head);
}

/** CoNLL-2008 has its heads in the ninth column, and its labels where CoNLL-2009 has predicted heads. */
function isConll08(head: string): boolean {
  const rows = tokenRows(head);
  const labelled = rows.filter((cells) => /^[A-Z]/.test(cells[9] ?? "")).length;
  return labelled > rows.length / 2 && hasHeadsIn(head, 8) && !hasHeadsIn(head, 6);
}

function hasColumns(head: string, least: number, most: number): boolean {
  const found = columnCount(head);
  return found >= least && found <= most && !DECLARED.test(head);
}

/** The offset of the last sentence that a blank line, or else its first id, shows to be one. */
function lastSentenceStart(bytes: Buffer): number {
  const blank = lastBlankLine(bytes);
  if (blank > 0) return blank;
  let start = bytes.lastIndexOf("\n1\t") + 1;
  while (start > 1) {
    const above = bytes.lastIndexOf(10, start - 2) + 1;
    if (!/^\uFEFF?(#|1-|0\.)/.test(bytes.toString("utf8", above, above + 5))) break;
    start = above;
  }
  return start;
}

/** Files with different columns may have been concatenated, and the later ones must not be read by the first's. */
function requireDeclared(bytes: Uint8Array, names: string): void {
  const buffer = asBuffer(bytes);
  for (let at = buffer.indexOf(DECLARATION); at >= 0; at = buffer.indexOf(DECLARATION, at + 1)) {
    const found = declaredColumns(buffer.toString("utf8", buffer.lastIndexOf(10, at) + 1, at + 4096));
    if (found === undefined || found === names) continue;
    throw new VerbclassError(`the columns change to ${quote(found)}`, "Give such files one by one, not concatenated", {
      line: countLines(bytes.subarray(0, at)) + 1,
    });
  }
}

function declaredColumns(head: string): string | undefined {
  return DECLARED.exec(head)?.[1]?.trim().split(/\s+/).join(" ");
}

export const conllu = defineReader({
  name: "conllu",
  summary: "CoNLL-U: ten tab-separated columns, a blank line after each sentence",
  extensions: [".conllu"],
  recognises: (head) => hasColumns(head, 10, 10) && !isConll08(head),
  layout: (head) => (columnCount(head) > 10 ? `${CONLLU_COLUMNS} ...` : CONLLU_COLUMNS),
  create: namedColumns,
});

export const conllup = defineReader({
  name: "conllup",
  summary: "CoNLL-U Plus: the columns that the line # global.columns names",
  extensions: [".conllup"],
  recognises: (head) => DECLARED.test(head),
  layout: (head) => declaredColumns(head) ?? CONLLU_COLUMNS,
  create: () => ({
    split: (chunks) => outlined(cutBlocks(chunks, lastBlankLine), comments),
    parser(sentence, sink, names) {
      const parse = namedColumns().parser(sentence, sink, names);
      return (block) => {
        requireDeclared(block.bytes, names);
        return parse(block);
      };
    },
  }),
});

function conllxColumns(head: string): string {
  const further = (columnCount(head) || 10) - 8;
  // Past the tenth, columns are someone's own, and their number may differ between sentences.
  return `ID FORM LEMMA CPOS POS FEATS HEAD DEPREL${further > 2 ? " _ _ ..." : " _".repeat(Math.max(further, 0))}`;
}

export const conllx = defineReader({
  name: "conllx",
  summary: "CoNLL-X (MaltParser): id, form, lemma, two tags, morphology, head, label, and any further columns",
  extensions: [".conll", ".conllx", ".conll06"],
  recognises: startsAsConllx,
  layout: conllxColumns,
  create: namedColumns,
});

export const parzu = defineReader({
  name: "parzu",
  summary: "ParZu: the columns of CoNLL-X, with STTS tags and morphology such as Fem|Dat|Sg",
  extensions: [".parzu"],
  recognises: (head) => startsAsConllx(head) && /\tV\tV[VAM]FIN\t/.test(head),
  layout: conllxColumns,
  create: namedColumns,
});

export const conll08 = defineReader({
  name: "conll08",
  summary: "CoNLL-2008: the split forms, their lemmas and tags, head and label",
  extensions: [".conll08", ".conll2008"],
  recognises: (head) => hasColumns(head, 10, Number.POSITIVE_INFINITY) && isConll08(head),
  layout: () => "ID _ _ _ _ FORM LEMMA POS HEAD DEPREL ...",
  create: namedColumns,
});

export const corenlpConll = defineReader({
  name: "corenlp-conll",
  summary: "CoreNLP's seven columns: id, form, lemma, tag, named entity, head and label",
  extensions: [".conll"],
  // Without a parser, CoreNLP fills the last two columns with underscores.
  recognises: (head) => hasColumns(head, 7, 7) && (hasHeadsIn(head, 5) || /\t_\t_\s*$/m.test(head)),
  layout: () => "ID FORM LEMMA POS NER HEAD DEPREL",
  create: namedColumns,
});

export const conll09 = defineReader({
  name: "conll09",
  summary: "CoNLL-2009 (Mate): of each gold column and its predicted twin, the one that is filled",
  extensions: [".conll09", ".conll2009"],
  recognises: (head) => hasColumns(head, 12, Number.POSITIVE_INFINITY) && !hasHeadsIn(head, 6) && !isConll08(head),
  layout(head) {
    const rows = tokenRows(head);
    const filled = (column: number) => rows.filter((cells) => !/^(_|-1|)$/.test(cells[column] ?? "")).length;
    const pairs = ["LEMMA", "POS", "FEATS", "HEAD", "DEPREL"].map((name, pair) =>
      filled(2 * pair + 3) > filled(2 * pair + 2) ? `_ ${name}` : `${name} _`,
    );
    return `ID FORM ${pairs.join(" ")} ...`;
  },
  create: namedColumns,
});
