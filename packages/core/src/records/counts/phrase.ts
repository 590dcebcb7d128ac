import { type Dictionary, dictionary } from "../../base/dictionary.ts";

/**
 * A few symbols that are joined into a text, such as a context. There is one object for each sequence of symbols, so
 * the text is made once, and a tally can take the phrase itself and need not look its text up.
 */
export class Phrase {
  /** Most phrases go on in no more than two ways, and the ways that are met first are mostly the commonest. */
  private first: Phrase | undefined = undefined;
  private second: Phrase | undefined = undefined;
  private others: Dictionary<Phrase> | undefined = undefined;
  private variant: Phrase | undefined = undefined;
  private knownText: string | undefined = undefined;
  /** @internal The tally sheet that numbered this phrase last, and the number that it gave. */
  sheet = 0;
  /** @internal */
  number = 0;

  /** `new Phrase(separator)` is the empty phrase, from which `and` makes the others. */
  constructor(
    private readonly separator: string,
    private readonly start: Phrase | undefined = undefined,
    private readonly symbol = "",
  ) {}

  get text(): string {
    this.knownText ??= this.spell();
    return this.knownText;
  }

  and(symbol: string): Phrase {
    const { first, second } = this;
    if (first && first.symbol === symbol) return first;
    if (second && second.symbol === symbol) return second;
    return this.others?.[symbol] ?? this.extend(symbol);
  }

  /** The same text as a phrase that goes on with another separator. */
  joinedBy(separator: string): Phrase {
    if (this.variant?.separator !== separator) this.variant = new Phrase(separator).and(this.text);
    return this.variant;
  }

  private spell(): string {
    const { start, symbol } = this;
    return start?.start ? [start.text, symbol].join(this.separator) : symbol;
  }

  private extend(symbol: string): Phrase {
    const phrase = new Phrase(this.separator, this, symbol);
    if (!this.first) this.first = phrase;
    else if (!this.second) this.second = phrase;
    else {
      this.others ??= dictionary();
      this.others[symbol] = phrase;
    }
    return phrase;
  }
}
