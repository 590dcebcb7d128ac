import { extname } from "node:path";
import { quote, VerbclassError } from "../base/errors.ts";
import { uncompressedName } from "../io/compression.ts";
import { requireText } from "../io/text.ts";
import type { Reader } from "../plugins/reading.ts";
import type { Registry } from "../plugins/registry.ts";

/** The reader for an input. Its start counts for more than its extension. */
export function recogniseReader(name: string, head: string, registry: Registry): Reader {
  const readers = registry.all("reader");
  const extension = extname(uncompressedName(name)).toLowerCase();
  const likely = readers.filter(({ extensions }) => extensions.includes(extension));
  // A format that is no text has a reader of its own extension.
  const expected = likely.find((reader) => reader.recognises(head));
  if (expected) return expected;
  requireText(head);
  if (head.trim() === "") return registry.get("reader", "conllu");
  const reader = readers.find((candidate) => candidate.recognises(head)) ?? likely[0];
  // What starts like CoNLL gets that reader's more exact diagnosis.
  if (reader || /^\s*(#|\d)/.test(head)) return reader ?? registry.get("reader", "conllu");
  throw new VerbclassError(
    `found ${quote(head.trim().split("\n", 1)[0])}, expected parser output`,
    `Name its format with --from (${readers.map(({ name }) => name).join(", ")}) or its columns with --columns; ` +
      "raw text must be parsed first",
    { line: 1 },
  );
}
