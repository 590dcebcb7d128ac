// Plain data as an entry of the cache. V8 serialises it, but each typed array is a section of its own. The large ones,
// which are most of a set of vectors, are then neither copied on their way nor stored at their full width.
import { DefaultSerializer, Deserializer } from "node:v8";
import type { Codec } from "./codecs.ts";
import { packSections, type Sections } from "./sections.ts";

/** Decoding a shorter array of integers would cost a query more than it saves on the disk. */
const LEAST_CODED_LENGTH = 1 << 16;

/** The name of each array's class. Array number `n` is the section `n`. */
type Summary = string[];

export function packValue(value: unknown): Uint8Array[] {
  const arrays: ArrayBufferView[] = [];
  const serializer = Object.assign(new DefaultSerializer(), {
    _writeHostObject: (array: ArrayBufferView) => arrays.push(array),
  });
  serializer.writeHeader();
  serializer.writeValue(value);
  const codecs = arrays.map((array): Codec | undefined =>
    array instanceof Int32Array && array.length >= LEAST_CODED_LENGTH ? "rising" : undefined,
  );
  const summary: Summary = arrays.map((array) => array.constructor.name);
  const sections = { ...Object.fromEntries(arrays.entries()), value: serializer.releaseBuffer() };
  return packSections(summary, sections, Object.fromEntries(codecs.entries()));
}

export function unpackValue(entry: Sections<Summary>): unknown {
  const arrays = entry.summary.map((type, number) => {
    const bytes = entry.bytes(`${number}`);
    return type === "Buffer" ? bytes : new (Reflect.get(globalThis, type))(bytes.buffer);
  });
  const deserializer = Object.assign(new Deserializer(entry.bytes("value")), { _readHostObject: () => arrays.shift() });
  deserializer.readHeader();
  return deserializer.readValue();
}
