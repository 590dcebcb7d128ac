import { type Dictionary, dictionary } from "../../base/dictionary.ts";

/** Well below the size at which V8's dictionaries slow down. */
const DICTIONARY_ENTRIES = 1 << 22;

/** Numbers words in the order in which they come. */
export class Vocabulary {
  readonly words: string[] = [];
  private ids = dictionary<number>();
  private readonly filled: Dictionary<number>[] = [];
  private order: { words: string[]; ranks: Int32Array } | undefined;

  id(word: string): number {
    return this.ids[word] ?? this.admit(word);
  }

  /** The words in text order, and the place there of each id. */
  sorted(): { words: string[]; ranks: Int32Array } {
    if (this.order?.words.length !== this.words.length) {
      const words = this.words.toSorted();
      const ranks = new Int32Array(words.length);
      for (let rank = 0; rank < words.length; rank++) ranks[this.id(words[rank])] = rank;
      this.order = { words, ranks };
    }
    return this.order;
  }

  private admit(word: string): number {
    for (const ids of this.filled) {
      const id = ids[word];
      if (id !== undefined) return id;
    }
    if (this.words.length === (this.filled.length + 1) * DICTIONARY_ENTRIES) {
      this.filled.push(this.ids);
      this.ids = dictionary();
    }
    this.ids[word] = this.words.length;
    return this.words.push(word) - 1;
  }
}
