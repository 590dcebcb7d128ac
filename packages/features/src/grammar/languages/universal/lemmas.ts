import type { Predicate, Token } from "@verbclass/core";
import { isVerb, lightVerbUnder } from "../../schemes/verb-forms.ts";
import { lemmaOf } from "../filler.ts";
import type { CompiledRules } from "./rules.ts";

/** Between the parts of one word, as in `fel+kér` or `kirja#kauppa`. */
const BOUNDARY = /(?<=[\p{L}-])[+#](?=\p{L})/gu;
const MARKED = /[+#|]/;

/** The lemma without marks between its parts. Of alternatives (`a|b`), the first. */
export function plainLemma(token: Token, rules: CompiledRules): string {
  const lemma = rules.dictionaryForm ? rules.dictionaryForm(token) : lemmaOf(token);
  return MARKED.test(lemma) ? (lemma.split("|", 1)[0] || lemma).replace(BOUNDARY, "") : lemma;
}

/** The adposition with the words that are fixed to it, as in `because_of`. A verb among them keeps its form. */
export function adpositionName(adposition: Token, rules: CompiledRules): string {
  const wordOf = (token: Token) => (isVerb(token) ? token.form : plainLemma(token, rules));
  let name = wordOf(adposition);
  for (let child = adposition.firstChild; child; child = child.nextSibling) {
    if (child.label === "fixed" || child.label === "mwe") name += `_${wordOf(child)}`;
  }
  return name.toLowerCase();
}

/** The separated particle that belongs to the verb's name. A true particle goes before a verb that is labelled so. */
export function particleOf({ particles }: Predicate, rules: CompiledRules): Token | undefined {
  if (particles.length === 0 || rules.particles === "none") return undefined;
  return particles.find((particle) => !isVerb(particle)) ?? particles[0];
}

/** The verb with its separated particle, unless the parser's lemma has that already. */
export function withParticle(base: string, verb: Token, separated: Token, rules: CompiledRules): string {
  const particle = separated.form.toLowerCase();
  // A whole phrase may be labelled a particle, as in Dutch `op de been zijn`.
  if (separated.child("fixed")) {
    const rest = separated.children.filter(({ label }) => label === "fixed").map(({ form }) => form.toLowerCase());
    return [base, particle, ...rest].join(" ");
  }
  if (base.startsWith(particle) && base.length > particle.length + 1) {
    // The verb may just happen to start like the particle. Then its form does too, and its lemma has no boundary there.
    const bounded = /[_+#]/.test(verb.lemma.charAt(particle.length));
    if (bounded || !verb.form.toLowerCase().startsWith(particle.slice(0, 2))) return base;
  }
  return rules.particles === "prefix" && !isVerb(separated) ? particle + base : `${base} ${particle}`;
}

/** The name of a light verb with its noun or adjective, which comes first. Any other verb keeps its name. */
export function withLightVerbParts(name: string, verb: Token, rules: CompiledRules): string {
  const wordOf = (token: Token) => plainLemma(token, rules).toLowerCase();
  const light = isVerb(verb) ? undefined : lightVerbUnder(verb);
  if (light) return `${name} ${wordOf(light)}`;
  let before = "";
  let after = "";
  for (let child = verb.firstChild; child; child = child.nextSibling) {
    const { label } = child;
    if (label !== "compound:lvc" && !(label === "compound" && rules.compoundVerbs)) continue;
    if (isVerb(child) && child.index > verb.index) after += ` ${wordOf(child)}`;
    else before += `${wordOf(child)} `;
  }
  return before + name + after;
}
