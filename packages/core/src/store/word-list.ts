// A sorted list of words in two sections of a file. A word is found without decoding the others.
import { firstPlace } from "../base/order.ts";
import { type PackedWords, packedWord, packWords, unpackWords } from "../base/packed-words.ts";
import type { Sections } from "./sections.ts";

export function wordSections(name: string, words: readonly string[]): Record<string, ArrayBufferView> {
  const { bytes, starts } = packWords(words);
  return { [name]: bytes, [`${name}.starts`]: starts };
}

export class WordList {
  private readonly words: PackedWords;

  constructor(sections: Sections<unknown>, name: string) {
    this.words = { bytes: sections.bytes(name), starts: sections.integers(`${name}.starts`) };
  }

  get length(): number {
    return this.words.starts.length - 1;
  }

  at(place: number): string {
    return packedWord(this.words, place);
  }

  all(): string[] {
    return unpackWords(this.words);
  }

  /** The places of those of the words that the list has, each once and in order. */
  placesOf(words: Iterable<string>): number[] {
    return [...new Set(words)].sort().flatMap((word) => {
      const place = firstPlace(this.length, (other) => this.at(other) >= word);
      return place < this.length && this.at(place) === word ? place : [];
    });
  }
}
