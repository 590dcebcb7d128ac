import { quote, VerbclassError } from "../errors.ts";
import { countLines, cutBlocks, lastBlankLine } from "../input/blocks.ts";
import { defineReader, type Format } from "../plugins/reading.ts";
import { ColumnParser } from "./columns.ts";
import { CONLLU_COLUMNS, layoutOf } from "./named-columns.ts";

const DECLARATION = "global.columns";
const DECLARED = /^\uFEFF?# ?global\.columns ?=(.*)/m;

/** A format whose layout is the names of its columns. */
const namedColumns = (): Format => ({
  split: (chunks) => cutBlocks(chunks, lastBlankLine),
  parser(sentence, sink, names) {
    const parser = new ColumnParser(layoutOf(names), sentence, sink);
    return (block) => parser.parse(block.bytes);
  },
});

/** The cells of the token lines at the start of an input. The last line may be cut short and is left out. */
function tokenRows(head: string): string[][] {
  return (head.match(/(?<=^\uFEFF?)\d+\t.*(?=\r?\n)/gm) ?? []).slice(0, 200).map((line) => line.split("\t"));
}

function hasColumns(head: string, least: number, most: number): boolean {
  const found = /^\uFEFF?\d+\t.*/m.exec(head)?.[0].split("\t").length ?? 0;
  return found >= least && found <= most && !DECLARED.test(head);
}

/** Files with different columns may have been concatenated, and the later ones must not be read by the first's. */
function requireDeclared(bytes: Uint8Array, names: string): void {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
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
  recognises: (head) => hasColumns(head, 10, 10),
  layout: () => CONLLU_COLUMNS,
  create: namedColumns,
});

export const conllup = defineReader({
  name: "conllup",
  summary: "CoNLL-U Plus: the columns that the line # global.columns names",
  extensions: [".conllup"],
  recognises: (head) => DECLARED.test(head),
  layout: (head) => declaredColumns(head) ?? CONLLU_COLUMNS,
  create: () => ({
    ...namedColumns(),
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
  const further = (tokenRows(head)[0]?.length ?? 10) - 8;
  return `ID FORM LEMMA CPOS POS FEATS HEAD DEPREL${" _".repeat(Math.max(further, 0))}`;
}

export const conllx = defineReader({
  name: "conllx",
  summary: "CoNLL-X (MaltParser): id, form, lemma, two tags, morphology, head, label, and any further columns",
  extensions: [".conll", ".conllx", ".conll06"],
  recognises: (head) => hasColumns(head, 8, 11),
  layout: conllxColumns,
  create: namedColumns,
});

export const parzu = defineReader({
  name: "parzu",
  summary: "ParZu: the columns of CoNLL-X, with STTS tags and morphology such as Fem|Dat|Sg",
  extensions: [".parzu"],
  recognises: (head) => hasColumns(head, 8, 11) && /\tV\tV[VAM]FIN\t/.test(head),
  layout: conllxColumns,
  create: namedColumns,
});

export const conll09 = defineReader({
  name: "conll09",
  summary: "CoNLL-2009 (Mate): of each gold column and its predicted twin, the one that is filled",
  extensions: [".conll09", ".conll2009"],
  recognises: (head) => hasColumns(head, 12, Number.POSITIVE_INFINITY),
  layout(head) {
    const rows = tokenRows(head);
    const filled = (column: number) => rows.filter((cells) => !/^(_|-1|)$/.test(cells[column] ?? "")).length;
    const pairs = ["LEMMA", "POS", "FEATS", "HEAD", "DEPREL"].map((name, pair) =>
      filled(2 * pair + 3) > filled(2 * pair + 2) ? `_ ${name}` : `${name} _`,
    );
    return `ID FORM ${pairs.join(" ")}${" _".repeat(Math.max((rows[0]?.length ?? 14) - 12, 0))}`;
  },
  create: namedColumns,
});
