import { extname } from "node:path";
import { quote } from "../base/errors.ts";
import { refuseLookAlike, unknownFormat } from "../corpus/readers/look-alikes.ts";
import { uncompressedName } from "../io/compression.ts";
import { requireText } from "../io/text.ts";
import type { Reader } from "../plugins/reading.ts";
import type { Registry } from "../plugins/registry.ts";

/**
 * The reader for an input. Its start counts for more than its extension.
 * @param columns The names that the user gave to its columns, if any.
 */
export function recogniseReader(name: string, head: string, registry: Registry, columns?: string): Reader {
  const readers = registry.all("reader");
  if (columns) {
    const table = registry.get("reader", "table");
    if (table.recognises(head)) return table;
    // Tags mark the sentences of a vertical file, and comments those of CoNLL.
    return registry.get("reader", /^\uFEFF?# /m.test(head) && !/^\uFEFF?<.*>\s*$/m.test(head) ? "conllx" : "vertical");
  }
  const extension = extname(uncompressedName(name)).toLowerCase();
  const likely = readers.filter(({ extensions }) => extensions.includes(extension));
  // A format that is no text has a reader of its own extension.
  const expected = likely.find((reader) => reader.recognises(head));
  if (expected) return expected;
  const other = readers.find((reader) => reader.recognises(head));
  if (!other) refuseLookAlike(head);
  requireText(head);
  if (other) return other;
  // What is empty or starts like CoNLL gets that reader's more exact diagnosis, and so does a plugin's extension.
  if (/^\s*(#|\d+(\t|-\d+\t|$)|\d+( +\S+){5} +\d|$)/.test(head)) return registry.get("reader", "conllu");
  if (likely.length === 1 && !/^\.(xml|conll.*)$/.test(extension)) return likely[0];
  throw unknownFormat(
    head,
    quote(head.trim().split("\n", 1)[0]),
    readers.map(({ name }) => name),
  );
}
