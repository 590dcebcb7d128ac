// Plain data as entries of the cache. V8 serialises it, but each typed array is a section of its own, which is neither
// copied on its way nor stored at its full width. A large array is an entry of its own under a digest of its bytes. So
// it takes room only once, though the vectors and the profiles that are made from them both have it.
import { DefaultSerializer, Deserializer } from "node:v8";
import { type Codec, FRAME_BYTES } from "./codecs.ts";
import { digestOf } from "./manifest.ts";
import { packSections, type Sections } from "./sections.ts";

/** The name of each array's class, and the key of its entry if it has one. Otherwise array `n` is the section `n`. */
export type ValueSummary = { type: string; key?: string }[];

/** @param keep Is given the entries of the large arrays. */
export function packValue(value: unknown, keep: (key: string, pieces: Uint8Array[]) => void): Uint8Array[] {
  const summary: ValueSummary = [];
  const sections: Record<string, ArrayBufferView> = {};
  const serializer = Object.assign(new DefaultSerializer(), {
    _writeHostObject(array: ArrayBufferView) {
      const { name: type } = array.constructor;
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      const key = bytes.length < FRAME_BYTES ? undefined : digestOf([type, bytes]);
      const codec: Codec | undefined = array instanceof Int32Array ? "rising" : undefined;
      if (key) keep(key, packSections(null, { array }, { array: codec }));
      else sections[summary.length] = array;
      summary.push({ type, ...(key && { key }) });
    },
  });
  serializer.writeHeader();
  serializer.writeValue(value);
  return packSections(summary, { ...sections, value: serializer.releaseBuffer() }, { value: "text" });
}

/** @param open Gives the entry of a large array. */
export function unpackValue(entry: Sections<ValueSummary>, open: (key: string) => Sections<unknown>): unknown {
  const arrays = entry.summary.map(({ type, key }, number) => {
    const bytes = key ? open(key).bytes("array") : entry.bytes(`${number}`);
    return type === "Buffer" ? bytes : new (Reflect.get(globalThis, type))(bytes.buffer);
  });
  const deserializer = Object.assign(new Deserializer(entry.bytes("value")), { _readHostObject: () => arrays.shift() });
  deserializer.readHeader();
  return deserializer.readValue();
}
