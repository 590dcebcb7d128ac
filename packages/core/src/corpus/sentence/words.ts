import { Interner } from "../../base/interner.ts";
import { isRealLemma } from "./token.ts";
import { FORM_HASH, LEMMA_HASH, type TokenRows } from "./token-rows.ts";

/** Past this many words a reader numbers them afresh, so that its memory does not grow with the corpus. */
const MOST_WORDS = 1 << 17;

/** Soft hyphens and spaces of no width only say where a line may break, and are no part of a word. */
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;

/** What a column says. An underscore says nothing. */
export const stated = (text: string): string => (text === "_" ? "" : (text.replace(INVISIBLE, "") || text).trim());

/** The forms and lemmas of the rows as strings. Each distinct word is decoded once, when it is first asked for. */
export class Words {
  private readonly forms = new Interner((row) => this.column(row, this.rows.layout.form));
  /** A lemma that is missing or a placeholder is kept in `unreal`, so that the others need no look at their letters. */
  private readonly lemmas = new Interner((row): string | undefined => {
    const lemma = this.column(row, this.rows.layout.lemma);
    if (isRealLemma(lemma)) return lemma;
    this.unreal.set(this.lemmas.values.length, lemma);
    return undefined;
  });
  private readonly unreal = new Map<number, string>();

  constructor(private readonly rows: TokenRows) {}

  /** Starts afresh if the cache has grown large. */
  trim(): void {
    if (this.forms.values.length + this.lemmas.values.length <= MOST_WORDS) return;
    for (const cache of [this.forms, this.lemmas, this.unreal]) cache.clear();
  }

  form(row: number): string {
    return this.forms.values[this.rows.idOf(this.forms, row, FORM_HASH, row)];
  }

  /** The parser's lemma, unless it is missing or a placeholder. */
  realLemma(row: number): string | undefined {
    return this.lemmas.values[this.rows.idOf(this.lemmas, row, LEMMA_HASH, row)];
  }

  statedLemma(row: number): string {
    return this.realLemma(row) ?? this.unreal.get(this.rows.idOf(this.lemmas, row, LEMMA_HASH, row))!;
  }

  private column(row: number, column: number): string {
    return stated(this.rows.columns(row, column));
  }
}
