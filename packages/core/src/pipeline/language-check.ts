import { VerbclassError } from "../base/errors.ts";
import type { Sentence } from "../corpus/sentence/sentence.ts";
import type { Language } from "../plugins/grammar.ts";
import { type Choice, nameOf } from "../plugins/options.ts";
import type { Registry } from "../plugins/registry.ts";

const CLOSED_CLASSES = new Set(["ADP", "AUX", "CCONJ", "CONJ", "DET", "PRON", "SCONJ"]);
/** Fewer distinct function words than this, about ten sentences' worth, say nothing. */
const LEAST_WORDS = 20;
/** A language's own list covers about half of the function words in its texts, and another's a few in a hundred. */
const LEAST_OWN_SHARE = 0.08;
const TELLING_SHARE = 0.3;
/** After this many tokens the verdict is final. */
const ENOUGH_TOKENS = 100_000;

/** Judges by the function words at the start of a corpus whether it is in the language that the user named. */
export class LanguageCheck {
  /** Whether there is nothing more to learn. */
  settled = false;
  private readonly counts = new Map<string, number>();
  private tokens = 0;
  private functionWords = 0;

  constructor(
    private readonly lang: Choice,
    private readonly registry: Registry,
  ) {}

  /** Whether enough text has been seen for a verdict. */
  get canTell(): boolean {
    return this.settled || this.counts.size >= LEAST_WORDS;
  }

  see(sentence: Sentence): void {
    this.tokens += sentence.length;
    for (const { upos, form } of sentence.tokens) {
      if (!CLOSED_CLASSES.has(upos) || form === "") continue;
      const word = form.toLowerCase();
      this.counts.set(word, (this.counts.get(word) ?? 0) + 1);
      this.functionWords++;
    }
  }

  /** Settles the matter if the text so far is in the language. */
  confirm(): void {
    if (this.settled || this.counts.size < LEAST_WORDS) return;
    const own = this.registry.get("language", this.lang);
    // A plugin without a list may be a variety of a language that has one.
    const isPlugin = own.name === nameOf(this.lang);
    this.settled = own.functionWords ? this.shareOf(own) >= LEAST_OWN_SHARE : isPlugin || !this.likelier();
  }

  /** A corpus that starts in another language may still turn to the right one, so doubts wait for the `last` call. */
  judge(last: boolean, file?: string): void {
    this.confirm();
    if (this.settled || !(last || this.tokens >= ENOUGH_TOKENS)) return;
    this.settled = true;
    if (this.counts.size < LEAST_WORDS) return;
    const other = this.likelier();
    const commonest = [...this.counts].sort((a, b) => b[1] - a[1]).map(([word]) => word);
    throw new VerbclassError(
      `the text does not look like language ${nameOf(this.lang)}: ` +
        `its commonest function words are ${commonest.slice(0, 5).join(", ")}`,
      `${other ? `Try --lang ${other.name}` : "Check --lang"}, or go on with --no-lang-check`,
      { file },
    );
  }

  private likelier(): Language | undefined {
    return this.registry.all("language").find((language) => this.shareOf(language) >= TELLING_SHARE);
  }

  private shareOf({ functionWords = [] }: Language): number {
    return functionWords.reduce((sum, word) => sum + (this.counts.get(word) ?? 0), 0) / this.functionWords;
  }
}
