import {
  ANY_LANGUAGE,
  type Clause,
  defineLanguage,
  type Grammar,
  type Predicate,
  type Slot,
  type Token,
} from "@verbclass/core";
import { lemmaOf } from "../filler.ts";
import { openFrames } from "./frames.ts";
import { plainLemma, withParticle } from "./lemmas.ts";
import { type CompiledRules, compileRules, type LanguageRules } from "./rules.ts";
import { hasFiniteForm, makeSlot, type PredicateLookup, slotOf } from "./slots.ts";

const WORD = /^_*\p{L}/u;

const COMPLEMENTS = new Set(["oblique", "infinitive", "clause"]);

function isBarePassive({ verb, auxiliaries }: Predicate, rules: CompiledRules): boolean {
  return auxiliaries.length === 0 && rules.passiveParticiples.has(verb.xpos);
}

function constructionOf(predicate: Predicate): Clause["construction"] {
  if (hasFiniteForm(predicate)) return "finite";
  if (predicate.top.label.startsWith("amod")) return "attributive";
  return (predicate.auxiliaries[0] ?? predicate.verb).feature("VerbForm") === "Inf" ? "infinitive" : "participle";
}

function slotsOf(predicate: Predicate, passive: boolean, others: PredicateLookup, rules: CompiledRules): Slot[] {
  const slots: Slot[] = [];
  for (const dependent of predicate.dependents) {
    const slot = slotOf(dependent, passive, others, rules);
    if (!slot) continue;
    // In "is proud of it" and "is able to go", the complement is the adjective's and not the copula's.
    const foreign =
      predicate.verb.label === "cop" && dependent.role !== "subjectClause" && COMPLEMENTS.has(slot.function);
    slots.push(foreign ? { ...slot, function: "adjunct" } : slot);
  }
  const first = (slotFunction: Slot["function"]) => slots.find((slot) => slot.function === slotFunction);
  const object = first("object");
  if (rules.doubleObjects) {
    // There are two objects after "she was given a book" is turned into the active.
    const indirect = first("indirect");
    if (indirect && !object) indirect.function = "object";
    if (!indirect && object && slots.some((slot) => slot.function === "object" && slot !== object)) {
      object.function = "indirect";
    }
  }
  // The noun that a passive participle modifies is its object.
  if (passive && !object && (predicate.top.label === "acl" || isBarePassive(predicate, rules)))
    slots.unshift(makeSlot("object"));
  if (!first("subject") && !first("expletive")) slots.unshift(makeSlot("subject"));
  return slots;
}

/** The grammar of a language whose slots can be read off relations, case and adpositions. */
export function universalGrammar(given: LanguageRules = {}): Grammar {
  const rules = compileRules(given);
  return {
    frames: openFrames,
    clause(predicate, others) {
      const { verb } = predicate;
      const base = plainLemma(verb).toLowerCase();
      if (!WORD.test(base)) return undefined;
      const separated: Token | undefined = predicate.particles[0];
      const particle = separated?.form.toLowerCase();
      const passive = predicate.passive || verb.feature("Voice") === "Pass" || isBarePassive(predicate, rules);
      const construction = constructionOf(predicate);
      const slots = slotsOf(predicate, passive, others, rules);
      const clause: Clause = {
        verb: particle ? withParticle(base, verb.form, particle, rules.particles) : base,
        form: verb.form,
        token: verb.index + 1,
        particle,
        particleToken: separated && separated.index + 1,
        voice: passive ? "passive" : "active",
        construction,
        auxiliaries: predicate.auxiliaries.map(lemmaOf),
        slots,
        frames: [],
        observations: {},
        sentence: verb.sentence,
      };
      clause.frames = openFrames(clause);
      return clause;
    },
  };
}

export const universal = defineLanguage({
  name: ANY_LANGUAGE,
  summary: "Any language, from relations, case and adpositions; it serves every code without a plugin of its own",
  create: () => universalGrammar(),
});
