import { type Clause, defineLanguage, type Predicate, type Slot, type Token } from "@verbclass/core";
import { verbTag } from "../../schemes/stts.ts";
import { FUNCTION_WORDS } from "../function-words.ts";
import { auxiliaryByForm, auxiliaryLemma, hasFiniteVerb, isPassive } from "./auxiliaries.ts";
import { GERMAN_FRAMES, germanFrames } from "./frames.ts";
import { particleOf, verbLemma, withParticle } from "./lemmas.ts";
import { germanMorphology } from "./morphology.ts";
import { germanSlot, type PredicateOf } from "./slots.ts";
import { find, phraseWithVon, recoverSubject, settleActive, settleMiddle, settlePassive } from "./subjects.ts";

function subjectOf({ dependents }: Predicate): Token | undefined {
  for (const { role, head } of dependents) if (role === "subject") return head;
  return undefined;
}

/** Whether a pronominal adverb points ahead to a clause: `wartet darauf, dass`, but not `damit zeigt er, dass`. */
function hasCorrelate(slots: readonly Slot[]): boolean {
  let announced = false;
  for (let at = 1; at < slots.length; at++) {
    const { function: slotFunction, filler, preposition } = slots[at];
    if (slotFunction === "oblique" && filler === "adverb" && preposition !== "bei") announced = true;
    if (announced && (slotFunction === "infinitive" || (slotFunction === "clause" && filler !== "2"))) return true;
  }
  return false;
}

function constructionOf(predicate: Predicate): Clause["construction"] {
  if (hasFiniteVerb(predicate)) return "finite";
  const bare = predicate.auxiliaries.length === 0 && verbTag(predicate.verb.tag).form === "participle";
  return bare ? "participle" : "infinitive";
}

function germanClause(predicate: Predicate, others: PredicateOf): Clause | undefined {
  const { verb, dependents } = predicate;
  const base = (verbTag(verb.tag).auxiliary && auxiliaryByForm(verb.form)) || verbLemma(verb);
  if (!base) return undefined;
  // `da sein` and `vorbei sein` are written apart, and what parsers call their particle is a predicative.
  const particle = base === "sein" ? undefined : particleOf(predicate);
  const copula = !particle && (base === "sein" || base === "werden" || base === "bleiben");
  const auxiliaries = predicate.auxiliaries.map(auxiliaryLemma);
  const construction = constructionOf(predicate);
  const subject = subjectOf(predicate) ?? (construction === "finite" ? recoverSubject(predicate) : undefined);

  let slots: Slot[] = [];
  let agent: Slot | undefined;
  for (const dependent of dependents) {
    const filled = germanSlot(dependent, subject, others);
    if (!filled) continue;
    slots.push(filled);
    if (dependent.role === "agent") agent ??= filled;
  }
  if (construction === "infinitive") settleMiddle(slots, predicate);
  const unattached = construction === "participle" && !subject && !find(slots, "object");
  let passive = !copula && isPassive(predicate, auxiliaries);
  if (unattached || (passive && auxiliaries.includes("werden"))) agent ??= phraseWithVon(slots);
  passive ||= construction === "participle" && !!agent;
  // `offen gesagt`, `oben angekommen`: nothing shows whether the participle is active or passive.
  const voiceless = unattached && !passive;
  slots = passive
    ? settlePassive(slots, agent, construction === "finite")
    : settleActive(slots, predicate, subject, copula);
  const hasPredicative =
    base === "sein"
      ? slots.length + predicate.particles.length > 1 || dependents.length > 1
      : find(slots, "predicative");
  return {
    verb: particle ? withParticle(base, particle, verb) : base,
    form: verb.form,
    particle,
    voice: passive ? "passive" : "active",
    construction,
    auxiliaries,
    slots,
    frames: copula && hasPredicative ? ["k"] : voiceless ? [] : germanFrames(slots, hasCorrelate(slots)),
    observations: {},
    sentence: verb.sentence,
  };
}

export const german = defineLanguage({
  name: "de",
  summary: "German, with the 38 frames of Schulte im Walde 2006",
  functionWords: FUNCTION_WORDS.de,
  frames: GERMAN_FRAMES,
  morphology: germanMorphology,
  create: () => ({ clause: germanClause }),
});
