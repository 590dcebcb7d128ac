import { VerbclassError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { peek } from "../../io/peek.ts";
import { metadataOf, NO_METADATA } from "../sentence/metadata.ts";
import { addLinked, type LinkedWord } from "./linked-words.ts";
import { columnNames, type Places, requirePlaces } from "./named-columns.ts";
import { findHeader, nameIn } from "./table-header.ts";
import { type Row, tableRows } from "./table-rows.ts";
import { Transcript, type TranscriptBlock } from "./transcript.ts";

const HEAD_BYTES = 1 << 16;
const DOCUMENT = /^(doc_id|doc|document|document_id)$/;
const SENTENCE = /^(sentence_id|sent_id|sid)$/;

/** The text of a cell, unless it is one of the ways in which R, pandas and CoNLL say that a value is missing. */
function stated(cell = ""): string | undefined {
  const text = cell.trim();
  return text === "" || text === "NA" || text === "_" ? undefined : text;
}

/** pandas writes whole numbers as `2.0` in a column that has gaps, and R writes round ones as `1e+05`. */
function idIn(cell: string | undefined): string | undefined {
  const id = stated(cell);
  return id && /^(0\d+|\d+\.0+|[\d.]+e\+\d+)$/i.test(id) ? String(Number(id)) : id;
}

/** Gathers the rows of a table into sentences. */
class TableSentences {
  readonly transcript = new Transcript();
  private readonly places: Places;
  private readonly documentColumn: number;
  private readonly sentenceColumn: number;
  /** 1 if each row starts with a name for which the header has no cell, as R's write.table has it. */
  private rowNames: number | undefined;
  private words: LinkedWord[] = [];
  private damaged = false;
  /** Whether the ids of tokens were seen to start again with a sentence. */
  private idsStartAgain = false;
  private sentences = 0;
  private document: string | undefined;
  private sentence: string | undefined;
  private metadata = NO_METADATA;

  constructor(
    private readonly names: readonly string[],
    private readonly header: readonly string[],
  ) {
    this.places = requirePlaces(names);
    this.documentColumn = names.findIndex((name) => DOCUMENT.test(name));
    this.sentenceColumn = names.findIndex((name) => SENTENCE.test(name));
  }

  add({ cells: all, line }: Row): void {
    const { places, names } = this;
    if (all.every((cell) => cell.trim() === "")) {
      if (this.blankRowEnds()) this.endSentence();
      return;
    }
    if ((all.length === 1 && all[0].startsWith("#")) || this.isHeader(all)) return;
    this.rowNames ??= all.length === names.length + 1 && /^\d+$/.test(all[0]) && all.at(-1)!.trim() ? 1 : 0;
    const cells = this.rowNames ? all.slice(1) : all;
    const id = idIn(cells[places.id]);
    const whole = this.fits(cells);
    if (whole || id === "1") this.turnTo(stated(cells[this.documentColumn]), idIn(cells[this.sentenceColumn]), id);
    if (!whole) {
      const problem = `found ${cells.length} columns, expected ${names.length} as in the header`;
      if (!this.damaged) this.transcript.reject(new VerbclassError(problem, "Correct the row"), line);
      this.damaged = true;
    }
    // Contractions and empty nodes are not in the tree.
    if (!whole || /^\d+[-.]\d+$/.test(id ?? "") || this.words.length > LIMITS.sentenceTokens) return;
    const form = cells[places.form].trim() || " ";
    this.words.push({
      id,
      line,
      form,
      lemma: form === "NA" ? form : stated(cells[places.lemma]),
      upos: stated(cells[places.upos]),
      xpos: stated(cells[places.xpos]),
      feats: stated(cells[places.feats]),
      head: idIn(cells[places.head]),
      label: stated(cells[places.label]),
    });
    // The sentence is refused at once, and its other rows are passed over.
    if (this.words.length > LIMITS.sentenceTokens && !this.damaged) {
      addLinked(this.transcript, this.words);
      this.damaged = true;
    }
  }

  endSentence(): void {
    const id = this.sentence && [this.document, this.sentence].filter(Boolean).join("-");
    if (!this.damaged) addLinked(this.transcript, this.words, id, this.metadata);
    if (this.words.length > 0) this.sentences++;
    this.words = [];
    this.damaged = false;
  }

  /** Where numbers tell the sentences apart, or a head is still to come, a blank row is only a gap. */
  private blankRowEnds(): boolean {
    if (this.sentenceColumn >= 0 || (this.idsStartAgain && !this.damaged)) return false;
    const last = Number(this.words.at(-1)?.id);
    return this.damaged || !this.words.some(({ head }) => Number(head) > last);
  }

  /** Spreadsheets and editors add or drop empty cells at the end of a row. */
  private fits(cells: readonly string[]): boolean {
    const { length } = this.names;
    if (cells.length >= length) return cells.length === length || cells.slice(length).join("").trim() === "";
    return cells.length > Math.max(...Object.values(this.places), this.sentenceColumn, this.documentColumn);
  }

  /** The header comes again where files were concatenated. */
  private isHeader(cells: readonly string[]): boolean {
    return this.header.every((name, column) => nameIn(cells[column] ?? "") === name);
  }

  /** A sentence ends where its number or its document changes, or where the ids of its tokens start again. */
  private turnTo(document: string | undefined, sentence: string | undefined, id: string | undefined): void {
    const first = this.words[0]?.id;
    const startsAgain = id !== undefined && (id === first || (id === "1" && first !== "0" && (first || this.damaged)));
    if (id === "1" && (startsAgain || (first === undefined && this.sentences > 0))) this.idsStartAgain = true;
    if (document === this.document && sentence === this.sentence && !startsAgain) return;
    this.endSentence();
    if (document !== this.document) this.metadata = metadataOf([["document", document]]);
    this.document = document;
    this.sentence = sentence;
  }
}

/** @param columns The names that the user gave in place of the header's. */
export async function* transcribeTable(
  source: AsyncIterable<Uint8Array>,
  columns = "",
): AsyncGenerator<TranscriptBlock> {
  const { start, chunks, close } = await peek(source, HEAD_BYTES);
  try {
    const head = start.toString();
    const header = findHeader(head);
    if (!header) {
      throw new VerbclassError(
        "found no header row that names the columns",
        "Name them in the first row, as in token, lemma, upos, feats, token_id, head, deprel",
      );
    }
    const sentences = new TableSentences(columns ? columnNames(columns) : header.names, header.names);
    const { transcript } = sentences;
    for await (const rows of tableRows(chunks, header, head)) {
      for (const row of rows) if (row.line > header.line) sentences.add(row);
      yield transcript.take();
    }
    sentences.endSentence();
    yield transcript.take();
  } finally {
    await close();
  }
}
