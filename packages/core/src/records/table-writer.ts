import { JsonBytes, JsonPieces } from "../io/json-bytes.ts";
import { exampleRecords } from "./counts/examples.ts";
import type { TableData } from "./counts/table.ts";

/** A longer row is written as several records, which add up. */
const FEATURES_PER_RECORD = 10_000;
const BATCH_BYTES = 1 << 20;

const GLUE = [',"context":', ',"features":[', '],"counts":[', ',"examples":[', "]}\n"];
const [CONTEXT, FEATURES, COUNTS, EXAMPLES, END] = GLUE.keys();

/** A table's records, in batches of whole lines. There are millions of entries, so no objects are made for them. */
export function* tableRecords(name: string, table: TableData): Generator<Buffer> {
  const { verbStarts, rowContexts, matrix, examples } = table;
  const { starts, indices, values } = matrix;
  const glue = new JsonPieces([...GLUE, `{"table":${JSON.stringify(name)},"verb":`], (json, text) =>
    json.verbatim(text),
  );
  const verbs = new JsonPieces(table.verbs, (json, verb) => {
    glue.copy(GLUE.length, json);
    json.string(verb);
  });
  const contexts = new JsonPieces(table.contextNames, (json, context) => {
    if (context === "") return;
    glue.copy(CONTEXT, json);
    json.string(context);
  });
  const features = new JsonPieces(table.features);
  const batch = new JsonBytes();

  function startRecord(verb: number, row: number, list: number): void {
    verbs.copy(verb, batch);
    contexts.copy(rowContexts[row], batch);
    glue.copy(list, batch);
  }

  function writeCounts(from: number, to: number): void {
    for (let at = from; at < to; at++) {
      if (at > from) batch.comma();
      features.copy(indices[at], batch);
    }
    glue.copy(COUNTS, batch);
    for (let at = from; at < to; at++) {
      if (at > from) batch.comma();
      batch.number(values[at]);
    }
  }

  function writeRow(verb: number, row: number): void {
    const end = starts[row + 1];
    for (let from = starts[row]; from < end; from += FEATURES_PER_RECORD) {
      startRecord(verb, row, FEATURES);
      writeCounts(from, Math.min(end, from + FEATURES_PER_RECORD));
      glue.copy(END, batch);
    }
    const sentences = exampleRecords(examples, row);
    if (sentences.length === 0) return;
    startRecord(verb, row, EXAMPLES);
    for (const sentence of sentences) {
      if (sentence !== sentences[0]) batch.comma();
      batch.append(sentence);
    }
    glue.copy(END, batch);
  }

  for (let verb = 0; verb < table.verbs.length; verb++) {
    for (let row = verbStarts[verb]; row < verbStarts[verb + 1]; row++) writeRow(verb, row);
    if (batch.size >= BATCH_BYTES) yield batch.take();
  }
  yield batch.take();
}
