import { VerbclassError } from "../base/errors.ts";
import { isSparse, type Matrix, rowOf, toDense } from "../base/matrix.ts";
import type { Input } from "../io/input.ts";
import { EntrySums } from "./counts/entry-sums.ts";
import { collectedCounts, countsBody } from "./counts-records.ts";
import { headerLine, malformed, recordLine } from "./envelope.ts";
import { readRecords } from "./read-records.ts";
import { isVerbVector, isView } from "./schemas.ts";
import { TableCollector } from "./table-collector.ts";
import type { Vectors, View } from "./vectors.ts";

interface ViewRecord extends Omit<View, "name" | "matrix"> {
  view: string;
  sparse: boolean;
}

/** A dense row has no `columns`. */
interface Row {
  columns?: number[];
  values: number[];
}

interface VerbRecord {
  verb: string;
  frequency: number;
  selected: boolean;
  views: Record<string, Row>;
}

function rowRecord(matrix: Matrix, row: number): Row {
  if (!isSparse(matrix)) return { values: [...rowOf(matrix, row)] };
  const [start, end] = [matrix.starts[row], matrix.starts[row + 1]];
  return { columns: [...matrix.indices.subarray(start, end)], values: [...matrix.values.subarray(start, end)] };
}

export function* vectorsLines(vectors: Vectors): Generator<string | Uint8Array> {
  const { settings, verbs, frequencies, views, counts } = vectors;
  yield headerLine("vectors", settings);
  for (const { name, unit, weight, matrix, features } of views) {
    yield recordLine({ view: name, unit, weight, sparse: isSparse(matrix), features } satisfies ViewRecord);
  }
  const selected = new Set(vectors.selected);
  for (const [row, verb] of verbs.entries()) {
    const rows = Object.fromEntries(views.map(({ name, matrix }) => [name, rowRecord(matrix, row)]));
    yield recordLine({
      verb,
      frequency: frequencies[row],
      selected: selected.has(row),
      views: rows,
    } satisfies VerbRecord);
  }
  if (counts) yield* countsBody(counts);
  yield recordLine({ end: "vectors", totals: counts?.totals });
}

export async function readVectors(input: Input): Promise<Vectors> {
  const collector = new TableCollector(input.name);
  const views: (ViewRecord & { sums: EntrySums })[] = [];
  const rows: Omit<VerbRecord, "views">[] = [];

  function addVerb({ views: values, ...verb }: VerbRecord, line: number): void {
    for (const { view, features, sums } of views) {
      const row = values?.[view];
      if (!row) throw malformed("verb vector", line);
      for (let at = 0; at < row.values.length; at++) {
        const column = row.columns ? row.columns[at] : at;
        if (features[column] === undefined) throw malformed("verb vector", line);
        sums.add(rows.length, 0, column, row.values[at]);
      }
    }
    rows.push(verb);
  }

  const envelope = await readRecords(input, "vectors", {
    raw: (bytes, start, line) => collector.raw(bytes, start, line),
    record(record, line) {
      if ("table" in record) collector.record(record, line);
      else if (isView(record)) views.push({ ...(record as unknown as ViewRecord), sums: new EntrySums() });
      else if (isVerbVector(record)) addVerb(record as unknown as VerbRecord, line);
      else throw malformed("view" in record ? "view" : "verb vector", line);
    },
  });
  if (envelope.headers.length > 1) {
    throw new VerbclassError("vectors that were fitted apart cannot be joined", "Merge their counts instead", {
      file: input.name,
    });
  }
  const identity = (length: number) => Int32Array.from({ length }, (_, place) => place);
  return {
    kind: "vectors",
    settings: envelope.headers[0].settings,
    verbs: rows.map(({ verb }) => verb),
    frequencies: rows.map(({ frequency }) => frequency),
    selected: rows.flatMap(({ selected }, row) => (selected ? [row] : [])),
    views: views.map(({ view: name, unit, weight, sparse, features, sums }) => {
      const matrix = sums.matrix(rows.length, identity(features.length));
      return { name, unit, weight, features, matrix: sparse ? matrix : toDense(matrix) };
    }),
    counts: envelope.ends[0].totals && collectedCounts(envelope, collector),
  };
}
