// Gathers from the tables of counts how often each verb has each cue.
import { type Counts, defaultMinFrequency, type SparseMatrix, type Table, transpose, withRoom } from "@verbclass/core";
import { cueOf, hashOf, type Position, TABLE_POSITIONS } from "./cues.ts";
import { Numbering } from "./numbering.ts";

/** A cue that the candidates have less often is ignored. A small corpus cannot spare its rarer cues. */
const leastUsesIn = ({ totals }: Counts) => Math.max(2, 0.4 * defaultMinFrequency(totals.clauses));

export interface CueCounts {
  /** The commonest first, with how often the candidates have each. */
  cues: Int32Array;
  totals: Int32Array;
  /** It has a row for each cue and a column for each verb. */
  matrix: SparseMatrix;
}

/** A matrix that is filled a verb at a time. Its columns are the cues, numbered as they are met. */
class VerbRows {
  readonly numbering = new Numbering();
  readonly starts = [0];
  indices: Int32Array = new Int32Array(0);
  values: Int32Array = new Int32Array(0);
  /** By column: its latest entry, plus 1. */
  private latest: Int32Array = new Int32Array(0);
  private start = 0;
  private size = 0;

  add(cue: number, count: number): void {
    const column = this.numbering.add(cue);
    if (this.latest[column] > this.start) this.values[this.latest[column] - 1] += count;
    else {
      this.indices[this.size] = column;
      this.values[this.size] = count;
      this.latest[column] = ++this.size;
    }
  }

  /** It must be called before adding, with at least the number of cues that will be added. */
  reserve(cues: number): void {
    this.indices = withRoom(this.indices, this.size + cues);
    this.values = withRoom(this.values, this.size + cues);
    this.latest = withRoom(this.latest, this.numbering.size + cues);
  }

  endRow(): void {
    this.start = this.size;
    this.starts.push(this.size);
  }
}

/** Makes the function that adds the cues that a verb has in a table. */
function tableReader(table: Table, positionOf: (context: string) => Position, rows: VerbRows, least: number) {
  const { features, contextNames, rowContexts, matrix } = table.data;
  const { starts, indices, values } = matrix;
  const positions = contextNames.map(positionOf);
  // Most words are too rare to give a cue in any position. Their hashes stay 0.
  const [uses, hashes] = [new Float64Array(features.length), new Int32Array(features.length)];
  for (let at = 0; at < starts[matrix.rows]; at++) uses[indices[at]] += values[at];
  for (let word = 0; word < features.length; word++) if (uses[word] >= least) hashes[word] = hashOf(features[word]);
  function addRow(row: number): void {
    const { templates, cues } = positions[rowContexts[row]];
    rows.reserve(templates.length * (starts[row + 1] - starts[row]) + cues.length);
    let total = 0;
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const hash = hashes[indices[at]];
      total += values[at];
      if (hash !== 0)
        for (let nth = 0; nth < templates.length; nth++) rows.add(cueOf(templates[nth], hash), values[at]);
    }
    for (const cue of cues) rows.add(cue, total);
  }
  return (verb: string) => table.forEachRow(verb, addRow);
}

/** @param candidates How many of the first verbs can be substitutes. They alone decide which cues are kept. */
export function countCues(counts: Counts, verbs: readonly string[], candidates: number): CueCounts {
  const [rows, least] = [new VerbRows(), leastUsesIn(counts)];
  const readers = Object.entries(TABLE_POSITIONS).map(([name, own]) =>
    tableReader(counts.table(name), own, rows, least),
  );
  for (const verb of verbs) {
    for (const read of readers) read(verb);
    rows.endRow();
  }
  const { indices, values } = rows;
  const [cues, starts] = [rows.numbering.cues(), new Int32Array(rows.starts)];
  const totals = new Int32Array(cues.length);
  for (let at = 0; at < starts[candidates]; at++) totals[indices[at]] += values[at];
  const kept = cues
    .map((_, column) => column)
    .filter((column) => totals[column] >= least)
    .sort((a, b) => totals[b] - totals[a] || cues[a] - cues[b]);
  // The cues that are not kept share a last row, which is left out.
  const places = new Int32Array(cues.length).fill(kept.length);
  for (let place = 0; place < kept.length; place++) places[kept[place]] = place;
  for (let at = 0; at < starts[verbs.length]; at++) indices[at] = places[indices[at]];
  const matrix = transpose({ rows: verbs.length, columns: kept.length + 1, starts, indices, values });
  return {
    cues: kept.map((column) => cues[column]),
    totals: kept.map((column) => totals[column]),
    matrix: { ...matrix, rows: kept.length },
  };
}
