import { ANY_LANGUAGE, type Clause, defineLanguage, type Grammar, type Predicate, type Slot } from "@verbclass/core";
import { isVerb } from "../../schemes/verb-forms.ts";
import { lemmaOf } from "../filler.ts";
import { rulesOf } from "./by-language.ts";
import { inflectedVerb, verbalConstruction } from "./finiteness.ts";
import { openFrames } from "./frames.ts";
import { particleOf, plainLemma, withLightVerbParts, withParticle } from "./lemmas.ts";
import { type CompiledRules, compileRules, type LanguageRules } from "./rules.ts";
import { type PredicateLookup, slotOf, understoodSlot } from "./slots.ts";
import { isPassive } from "./voice.ts";

const WORD = /^_*\p{L}/u;

const COMPLEMENTS = new Set(["oblique", "infinitive", "clause"]);

/**
 * Whether a passive without a subject still has a patient: the noun that a participle modifies, the subject of the
 * verb above, or a dropped pronoun. An impersonal passive has none, and neither has one whose subject is a clause.
 */
function hasUnderstoodPatient({ dependents }: Predicate, { construction, slots }: Clause, rules: CompiledRules) {
  if (dependents.some(({ role }) => role === "subjectClause" || role === "expletive")) return false;
  if (construction !== "finite") return true;
  return !rules.impersonalPassives && !slots.some((slot) => slot.function === "clause");
}

/** Gives a clause its slots, in the active. */
function fillSlots(clause: Clause, predicate: Predicate, others: PredicateLookup, rules: CompiledRules): void {
  const { slots } = clause;
  const passive = clause.voice === "passive";
  for (const dependent of predicate.dependents) {
    const slot = slotOf(dependent, predicate, passive, others, rules);
    if (!slot) continue;
    // In "is proud of it" and "is able to go", the complement is the adjective's and not the copula's.
    if (predicate.verb.label === "cop" && dependent.role !== "subjectClause" && COMPLEMENTS.has(slot.function))
      slot.function = "adjunct";
    slots.push(slot);
  }
  const first = (slotFunction: Slot["function"]) => slots.find((slot) => slot.function === slotFunction);
  const object = first("object");
  const indirect = first("indirect");
  // The Polish treebanks call an accusative indirect if its verb has no passive, as in "ma brata".
  if (indirect && !object && (rules.doubleObjects || indirect.case === "Acc")) indirect.function = "object";
  // There are two objects after "she was given a book" is turned into the active.
  if (rules.doubleObjects && !indirect && object && slots.some((slot) => slot.function === "object" && slot !== object))
    object.function = "indirect";
  if (passive && !object && hasUnderstoodPatient(predicate, clause, rules)) slots.unshift(understoodSlot("object"));
  if (!first("subject") && !first("expletive")) slots.unshift(understoodSlot("subject"));
}

/** Whether a predicate's word is a verb that can head a clause. */
export function headsClause(predicate: Predicate, rules: CompiledRules): boolean {
  const { verb } = predicate;
  // A participle that is tagged as an adjective mostly has an adjective's lemma too, and that names no verb.
  if (verb.upos === "ADJ" && !rules.adjectivalParticiples && !isVerb(inflectedVerb(predicate))) return false;
  // In Hebrew and Arabic a pronoun serves as the copula.
  return verb.label !== "cop" || !verb.upos || isVerb(verb);
}

/** The clause of a predicate whose lemma and voice are known. It has its slots, but no frames yet. */
export function clauseOf(
  predicate: Predicate,
  base: string,
  passive: boolean,
  others: PredicateLookup,
  rules: CompiledRules,
): Clause {
  const { verb, top } = predicate;
  const particle = particleOf(predicate, rules);
  const clause: Clause = {
    verb: withLightVerbParts(particle ? withParticle(base, verb, particle, rules) : base, verb, rules),
    form: verb.form,
    token: verb.index + 1,
    particle: particle?.form.toLowerCase(),
    particleToken: particle && particle.index + 1,
    voice: passive ? "passive" : "active",
    construction: top.label.startsWith("amod") ? "attributive" : verbalConstruction(predicate),
    auxiliaries: predicate.auxiliaries.map(lemmaOf),
    slots: [],
    frames: [],
    observations: {},
    sentence: verb.sentence,
  };
  fillSlots(clause, predicate, others, rules);
  return clause;
}

/** The grammar of a language whose slots can be read off relations, case and adpositions. */
export function universalGrammar(given: LanguageRules = {}): Grammar {
  const rules = compileRules(given);
  return {
    frames: openFrames,
    clause(predicate, others) {
      if (!headsClause(predicate, rules)) return undefined;
      const base = plainLemma(predicate.verb, rules).toLowerCase();
      if (!WORD.test(base)) return undefined;
      const clause = clauseOf(predicate, base, isPassive(predicate, rules), others, rules);
      clause.frames = openFrames(clause);
      return clause;
    },
  };
}

export const universal = defineLanguage({
  name: ANY_LANGUAGE,
  summary: "Any language, from relations, case and adpositions; it serves every code without a plugin of its own",
  create: (_options, _context, code = ANY_LANGUAGE) => universalGrammar(rulesOf(code)),
});
