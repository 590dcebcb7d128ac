/** Words in two arrays, which are stored and read far faster than one string for each. */
export interface PackedWords {
  /** The words in UTF-8, one after another. */
  bytes: Buffer;
  /** Where each word starts, and last where they end. */
  starts: Int32Array;
}

export function packWords(words: readonly string[]): PackedWords {
  const starts = new Int32Array(words.length + 1);
  for (let place = 0; place < words.length; place++)
    starts[place + 1] = starts[place] + Buffer.byteLength(words[place]);
  return { bytes: Buffer.from(words.join("")), starts };
}

export function packedWord({ bytes, starts }: PackedWords, place: number): string {
  return bytes.toString("utf8", starts[place], starts[place + 1]);
}

export function unpackWords(packed: PackedWords): string[] {
  const words: string[] = [];
  for (let place = 0; place + 1 < packed.starts.length; place++) words.push(packedWord(packed, place));
  return words;
}
