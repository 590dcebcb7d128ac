import { type Morphology, type Predicate, perForm, perLemma, perSymbol, type Tag, type Token } from "@verbclass/core";
import { verbTag } from "../../schemes/stts.ts";
import { fillerOf, lemmaOf } from "../filler.ts";
import { auxiliaryLemma } from "./auxiliaries.ts";
import { germanMorphology } from "./morphology.ts";
import { takesSein } from "./verb-lists.ts";

const WORD = /^_*\p{L}/u;
const INFINITIVE = /..e[lr]?n$|tun$|sein$/;
/** Particles that end like an infinitive. */
const PARTICLE_IN_N = /(?:sammen|gegen|neben|zwischen|offen|frieden|handen|statten|verloren|gefangen|trocken|fern)$/;

/** A lemma in lower case, split where it has alternatives or a marked particle. It has no parts if it is no word. */
const partsOf = (lemma: string) => (WORD.test(lemma) ? lemma.toLowerCase().split(/[|#+](?=.)/) : []);
const formParts = perForm(partsOf);
const lemmaParts = perLemma(partsOf);
/** The one part that nearly every lemma has. */
const onlyPart = perLemma((lemma) => {
  const parts = partsOf(lemma);
  return parts.length === 1 && parts[0];
});

const canBeParticle = perSymbol(
  ({ upos, xpos }: Tag) => xpos === "PTKVZ" || !["DET", "PRON", "INTJ", "PUNCT", "CCONJ", "NUM"].includes(upos),
);

/** The separated particle. Of several (`baut wieder auf`), the last is the verb's own. */
export function particleOf({ particles }: Predicate): Token | undefined {
  for (let at = particles.length - 1; at >= 0; at--) {
    const particle = particles[at];
    if (canBeParticle(particle.tag)) return formParts(particle).length > 0 ? particle : undefined;
  }
  return undefined;
}

/** A particle as it is joined to its verb. */
export function particleText(particle: Token): string {
  return formParts(particle)[0];
}

const withoutUmlauts = (word: string) => word.normalize("NFD").replaceAll("\u0308", "");

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

let morphology: Morphology | undefined;

/** The lemmas that a word could have by the rules of conjugation. */
const lemmasOf = perSymbol((form: string) => {
  morphology ??= germanMorphology();
  const lemmas: string[] = [];
  morphology.analyse(morphology.standardise(form.toLowerCase()), (lemma) => lemmas.push(lemma));
  return lemmas;
});

const mayTakeSein = perForm((form) => lemmasOf(form).some(takesSein));

/** Whether the list of verbs that take `sein` has this one. Parsers often get the lemma of a participle wrong. */
export function isListedWithSein(lemma: string, verb: Token): boolean {
  return mayTakeSein(verb) || takesSein(lemma);
}

/** Of lemmas that the parser could not decide between, the one that fits the form and the clause best. */
function bestAlternative(lemmas: readonly string[], { verb, auxiliaries, dependents }: Predicate): string {
  const form = verb.form.toLowerCase();
  // The `ge` of a participle is no sign that the lemma has one.
  const participle = verbTag(verb.tag).form === "participle";
  const start = withoutUmlauts(participle ? form.replace(/^ge/, "") : form);
  // An object or `haben` speaks against a verb that takes `sein`: `fällt den Baum`, `hat gefallen`.
  const againstSein =
    dependents.some(({ role }) => role === "object") ||
    (participle && auxiliaries.some((auxiliary) => auxiliaryLemma(auxiliary) === "haben"));
  const merit = (lemma: string) => {
    const suits = takesSein(lemma) !== againstSein;
    const resembles = sharedStart(withoutUmlauts(lemma), start) / (start.length + 1);
    return 4 * Number(lemmasOf(form).includes(lemma)) + resembles + Number(suits) * (participle ? 2 : 0.01);
  };
  return lemmas.reduce((best, lemma) => (merit(lemma) > merit(best) ? lemma : best));
}

/** The verb's lemma in lower case, as the parser has it, or nothing if it is no word. */
export function verbLemma(predicate: Predicate): string | undefined {
  const { verb } = predicate;
  const only = onlyPart(verb);
  if (only) return only;
  let parts = lemmaParts(verb);
  if (parts.length === 0) parts = formParts(verb);
  if (parts.length <= 1) return parts[0];
  // `ab|fahren` marks a particle, and `fallen|gefallen` lists alternatives, all of which are infinitives.
  const first = parts[0];
  const form = verb.form.toLowerCase();
  const goesOn = form.startsWith(first) && form.length > first.length + 2;
  return goesOn || !INFINITIVE.test(first) || PARTICLE_IN_N.test(first)
    ? parts.join("")
    : bestAlternative(parts, predicate);
}

/** One string for each pair, so that counting need not hash a new one each time. */
const joined = perSymbol((particle: string) => perSymbol((base: string) => particle + base));

/** Joins the particle, unless the parser's lemma has it already. */
export function withParticle(base: string, particle: string, verb: Token): string {
  const inLemma = base.startsWith(particle) && !verb.form.toLowerCase().startsWith(particle);
  return inLemma && base.length > particle.length + 2 ? base : joined(particle)(base);
}

/** The lemma of a slot's head: the first of alternatives, and a noun with the capital that Mate leaves out. */
export function headLemma(head: Token): string {
  let lemma = lemmaOf(head);
  if (lemma.includes("|")) lemma = lemma.split("|", 1)[0] || lemma;
  const initial = lemma.charCodeAt(0);
  const small = (initial >= 0x61 && initial <= 0x7a) || initial >= 0xe0;
  return small && fillerOf(head.tag) === "noun" ? lemma[0].toUpperCase() + lemma.slice(1) : lemma;
}
