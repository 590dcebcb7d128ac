import { dictionary } from "../../base/dictionary.ts";

/** Joins a few symbols into a text, and makes each distinct text only once: joining is slower than looking up. */
export class Phrase {
  private readonly longer = dictionary<Phrase>();

  constructor(
    private readonly separator: string,
    readonly text = "",
    private readonly empty = true,
  ) {}

  and(symbol: string): Phrase {
    return this.longer[symbol] ?? this.extend(symbol);
  }

  private extend(symbol: string): Phrase {
    const phrase = new Phrase(this.separator, this.empty ? symbol : [this.text, symbol].join(this.separator), false);
    this.longer[symbol] = phrase;
    return phrase;
  }
}
