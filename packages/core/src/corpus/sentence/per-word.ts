// The reader has hashed every word of a sentence. These caches are keyed by that hash, so a rule that asks the same
// question of millions of tokens neither decodes their words nor looks them up by their letters.
import { Interner } from "../../base/interner.ts";
import { perSymbol } from "./tag.ts";
import { isRealLemma, type Token } from "./token.ts";
import { FORM_HASH, LEMMA_HASH } from "./token-rows.ts";

/** Turns a function of a word form into one of a token, which runs once for each distinct form. */
export function perForm<Value>(compute: (form: string) => Value): (token: Token) => Value {
  const known = new Interner((token: Token) => compute(token.form));
  return (token) => known.values[token.sentence.rows.idOf(known, token.index, FORM_HASH, token)];
}

/** Turns a function of a lemma into one of a token, which runs once for each distinct lemma. */
export function perLemma<Value extends NonNullable<unknown>>(
  compute: (lemma: string) => Value,
): (token: Token) => Value {
  const stated = new Interner(({ statedLemma }: Token) =>
    isRealLemma(statedLemma) ? compute(statedLemma) : undefined,
  );
  // A lemma that the input lacks has no hash of its own.
  const supplied = perSymbol(compute);
  return (token) =>
    stated.values[token.sentence.rows.idOf(stated, token.index, LEMMA_HASH, token)] ?? supplied(token.lemma);
}
