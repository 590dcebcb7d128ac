// A sorted list of words in two sections of a file. A word is found without decoding the others.
import { firstPlace } from "../base/order.ts";
import type { Sections } from "./sections.ts";

export function wordSections(name: string, words: readonly string[]): Record<string, ArrayBufferView> {
  const starts = new Int32Array(words.length + 1);
  for (let place = 0; place < words.length; place++)
    starts[place + 1] = starts[place] + Buffer.byteLength(words[place]);
  return { [name]: Buffer.from(words.join("")), [`${name}.starts`]: starts };
}

export class WordList {
  private readonly bytes: Buffer;
  private readonly starts: Int32Array;

  constructor(sections: Sections<unknown>, name: string) {
    this.bytes = sections.bytes(name);
    this.starts = sections.integers(`${name}.starts`);
  }

  get length(): number {
    return this.starts.length - 1;
  }

  at(place: number): string {
    return this.bytes.toString("utf8", this.starts[place], this.starts[place + 1]);
  }

  all(): string[] {
    const words: string[] = [];
    for (let place = 0; place < this.length; place++) words.push(this.at(place));
    return words;
  }

  /** The places of those of the words that the list has, each once and in order. */
  placesOf(words: Iterable<string>): number[] {
    return [...new Set(words)].sort().flatMap((word) => {
      const place = firstPlace(this.length, (other) => this.at(other) >= word);
      return place < this.length && this.at(place) === word ? place : [];
    });
  }
}
