import { canonical, type Dictionary, dictionary } from "../../base/dictionary.ts";
import { hashText } from "../../base/hash.ts";

/**
 * A few symbols that are joined into a text, such as a context. There is one object for each sequence of symbols, so
 * the text is made once, and a tally can take the phrase itself and need not look its text up.
 */
export class Phrase {
  /** @internal The tally sheet that numbered this phrase last, and the number that it gave. */
  sheet = 0;
  /** @internal */
  number = 0;
  /** Most phrases go on in no more than two ways, and the ways that are met first are mostly the commonest. */
  private first: Phrase | undefined = undefined;
  private second: Phrase | undefined = undefined;
  private others: Dictionary<Phrase> | undefined = undefined;
  private variant: Phrase | undefined = undefined;
  private knownText: string | undefined = undefined;
  private low = 0;
  private high = 0;

  /**
   * `new Phrase(separator)` is the empty phrase, from which `and` makes the others.
   * @param leftwards Whether further symbols go before the text.
   */
  constructor(
    private readonly separator: string,
    private readonly leftwards = false,
    private readonly start: Phrase | undefined = undefined,
    /** A phrase that `joinedBy` has made adds none to its start. */
    private readonly symbol: string | undefined = undefined,
  ) {}

  get text(): string {
    this.knownText ??= canonical(this.spell());
    return this.knownText;
  }

  and(symbol: string): Phrase {
    const { first, second } = this;
    if (first && first.symbol === symbol) return first;
    if (second && second.symbol === symbol) return second;
    return this.others?.[symbol] ?? this.extend(symbol);
  }

  /** The same text as a phrase that goes on with another separator, or in the other direction. */
  joinedBy(separator: string, leftwards = false): Phrase {
    let last: Phrase = this;
    for (; last.variant; last = last.variant) {
      if (last.variant.separator === separator && last.variant.leftwards === leftwards) return last.variant;
    }
    last.variant = new Phrase(separator, leftwards, this);
    return last.variant;
  }

  /** @internal The text, for one who does not need it to be kept. */
  spell(): string {
    const { start, symbol, separator } = this;
    if (symbol === undefined) return start?.spell() ?? "";
    if (!start?.start) return symbol;
    return (this.leftwards ? [symbol, start.spell()] : [start.spell(), symbol]).join(separator);
  }

  /** @internal One half of a hash of the text, which is the same on every thread. */
  hash(half: 0 | 1): number {
    if (this.low === 0) [this.low, this.high] = [hashText(this.spell(), 0), hashText(this.spell(), 1)];
    return half === 0 ? this.low : this.high;
  }

  private extend(given: string): Phrase {
    const symbol = canonical(given);
    const phrase = new Phrase(this.separator, this.leftwards, this, symbol);
    if (!this.first) this.first = phrase;
    else if (!this.second) this.second = phrase;
    else {
      this.others ??= dictionary();
      this.others[symbol] = phrase;
    }
    return phrase;
  }
}
