import type { Token } from "@verbclass/core";
import { lemmaOf } from "../filler.ts";

/** Between the parts of one word, as in `fel+kér` or `kirja#kauppa`. */
const BOUNDARY = /(?<=[\p{L}-])[+#](?=\p{L})/gu;
const MARKED = /[+#|]/;

/** The lemma without marks between its parts. Of alternatives (`a|b`), the first. */
export function plainLemma(token: Token): string {
  const lemma = lemmaOf(token);
  return MARKED.test(lemma) ? (lemma.split("|", 1)[0] || lemma).replace(BOUNDARY, "") : lemma;
}

/** The verb with its separated particle, unless the parser's lemma has that already. */
export function withParticle(base: string, form: string, particle: string, joining: "prefix" | "word"): string {
  const inLemma = base.startsWith(particle) && !form.toLowerCase().startsWith(particle.slice(0, 2));
  if (inLemma && base.length > particle.length + 1) return base;
  return joining === "prefix" ? particle + base : `${base} ${particle}`;
}
