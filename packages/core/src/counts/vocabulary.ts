/** Half of what V8 allows in one Map. */
const MAP_ENTRIES = 1 << 23;

/** Numbers words in the order in which they come. */
export class Vocabulary {
  readonly words: string[] = [];
  private ids = new Map<string, number>();
  private readonly filled: Map<string, number>[] = [];
  private order: { words: string[]; ranks: Int32Array } | undefined;

  id(word: string): number {
    return this.ids.get(word) ?? this.admit(word);
  }

  /** The words in text order, and the place there of each id. */
  sorted(): { words: string[]; ranks: Int32Array } {
    if (this.order?.words.length !== this.words.length) {
      const words = this.words.toSorted();
      const ranks = new Int32Array(words.length);
      for (let rank = 0; rank < words.length; rank++) ranks[this.id(words[rank]!)] = rank;
      this.order = { words, ranks };
    }
    return this.order;
  }

  private admit(word: string): number {
    for (const ids of this.filled) {
      const id = ids.get(word);
      if (id !== undefined) return id;
    }
    if (this.ids.size === MAP_ENTRIES) {
      this.filled.push(this.ids);
      this.ids = new Map();
    }
    this.ids.set(word, this.words.length);
    return this.words.push(word) - 1;
  }
}
