import { type Clause, defineLanguage, type Predicate, type Slot, type Token } from "@verbclass/core";
import { germanLemmatiser } from "../../lemmatisers/german.ts";
import { verbTag } from "../../schemes/stts.ts";
import { FUNCTION_WORDS } from "../function-words.ts";
import { auxiliaryByForm, auxiliaryLemma, hasFiniteVerb, isPassive } from "./auxiliaries.ts";
import { GERMAN_FRAMES, germanFrames, isCopula } from "./frames.ts";
import { particleOf, particleText, verbLemma, withParticle } from "./lemmas.ts";
import { germanMorphology } from "./morphology.ts";
import { germanSlot, type PredicateOf, slot } from "./slots.ts";
import { find, phraseWithVon, recoverSubject, settleActive, settleMiddle, settlePassive } from "./subjects.ts";

const NO_FRAMES: string[] = [];

function subjectOf({ dependents }: Predicate): Token | undefined {
  for (const { role, head } of dependents) if (role === "subject") return head;
  return undefined;
}

function constructionOf(predicate: Predicate): Clause["construction"] {
  if (hasFiniteVerb(predicate)) return "finite";
  const bare = predicate.auxiliaries.length === 0 && verbTag(predicate.verb.tag).form === "participle";
  return bare ? "participle" : "infinitive";
}

function germanClause(predicate: Predicate, others: PredicateOf): Clause | undefined {
  const { verb, dependents } = predicate;
  // The STTS tag may say that this is no verb, and parsers get that tag right more often than the universal one.
  if (!verbTag(verb.tag).verb && verb.label !== "cop") return undefined;
  const base = (verbTag(verb.tag).auxiliary && auxiliaryByForm(verb.form)) || verbLemma(verb);
  if (!base) return undefined;
  // `da sein` and `vorbei sein` are written apart, and what parsers call their particle is a predicative.
  const separated = base === "sein" ? undefined : particleOf(predicate);
  const particle = separated && particleText(separated);
  const copula = !particle && isCopula(base);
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
  slots = passive
    ? settlePassive(slots, agent, construction === "finite")
    : settleActive(slots, predicate, subject, copula);
  if (base === "sein" && slots.length === 1) {
    // In `sie ist hier` and `es ist vorbei`, the adverb or particle is what is said of the subject.
    const said = predicate.particles.at(-1) ?? dependents.findLast(({ head }) => head !== subject)?.head;
    if (said && said.index + 1 !== slots[0].token) slots.push(slot("predicative", undefined, said));
  }
  const clause: Clause = {
    verb: particle ? withParticle(base, particle, verb) : base,
    form: verb.form,
    token: verb.index + 1,
    particle,
    particleToken: separated && separated.index + 1,
    voice: passive ? "passive" : "active",
    construction,
    auxiliaries,
    slots,
    frames: NO_FRAMES,
    observations: {},
    sentence: verb.sentence,
  };
  clause.frames = germanFrames(clause);
  return clause;
}

export const german = defineLanguage({
  name: "de",
  summary: "German, with the 38 frames of Schulte im Walde 2006",
  functionWords: FUNCTION_WORDS.de,
  frames: GERMAN_FRAMES,
  morphology: germanMorphology,
  create: () => ({ clause: germanClause, frames: germanFrames, lemma: germanLemmatiser(germanMorphology) }),
});
