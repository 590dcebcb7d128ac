import { type Clause, defineLanguage, type Predicate, type Slot, type Token } from "@verbclass/core";
import { DEFAULT_ALTERNATIONS, dative } from "../../alternations.ts";
import { germanLemmatiser } from "../../lemmatisers/german.ts";
import { verbTag } from "../../schemes/stts.ts";
import { FUNCTION_WORDS } from "../function-words.ts";
import { auxiliaryByForm, auxiliaryLemma, hasFiniteVerb, periphrasisOf } from "./auxiliaries.ts";
import { linkCorrelate } from "./correlates.ts";
import { germanDoubts } from "./doubts.ts";
import { GERMAN_FRAMES, germanFrames, isCopula } from "./frames.ts";
import { isListedWithSein, particleOf, particleText, verbLemma, withParticle } from "./lemmas.ts";
import { markMeasures } from "./measures.ts";
import { germanMorphology } from "./morphology.ts";
import { verbOfParticiple } from "./participles.ts";
import { linkQuotation } from "./quotations.ts";
import { sharedObject } from "./shared-objects.ts";
import { germanSlot, type PredicateOf, slot } from "./slots.ts";
import {
  find,
  inOtherVoice,
  phraseWithVon,
  recoverSubject,
  settleActive,
  settleMiddle,
  settlePassive,
} from "./subjects.ts";
import { CAUSES_STATE, takesDative } from "./verb-lists.ts";
import { withoutVocatives } from "./vocatives.ts";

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

/** The clause with its verb and auxiliaries, and no slots yet. */
function emptyClause(predicate: Predicate, base: string): Clause {
  const { verb } = predicate;
  // `da sein` and `vorbei sein` are written apart, and what parsers call their particle is a predicative.
  const separated = base === "sein" ? undefined : particleOf(predicate);
  const particle = separated && particleText(separated);
  return {
    verb: particle ? withParticle(base, particle, verb) : base,
    form: verb.form,
    token: verb.index + 1,
    particle,
    particleToken: separated && separated.index + 1,
    voice: "active",
    construction: constructionOf(predicate),
    auxiliaries: predicate.auxiliaries.map(auxiliaryLemma),
    perfect: undefined,
    slots: [],
    frames: NO_FRAMES,
    doubt: undefined,
    settled: undefined,
    observations: {},
    sentence: verb.sentence,
  };
}

/** Gives the clause a slot for each dependent, as the sentence has it. It returns the slot that is labelled an agent. */
function fillSlots(clause: Clause, predicate: Predicate, subject: Token | undefined, others: PredicateOf) {
  let agent: Slot | undefined;
  for (const dependent of predicate.dependents) {
    const filled = germanSlot(dependent, subject, others);
    if (!filled) continue;
    clause.slots.push(filled);
    if (dependent.role === "agent") agent ??= filled;
    if (!filled.possibleCases || !filled.preposition) continue;
    const bare = filled.filler === "noun" && filled.token === filled.prepositionToken! + 1;
    if (takesDative(clause.verb, filled.preposition)) filled.case = "Dat";
    else if (bare && CAUSES_STATE.has(clause.verb)) filled.case = "Acc";
  }
  linkCorrelate(clause.slots, predicate, others);
  if (clause.construction === "infinitive") settleMiddle(clause.slots, predicate);
  return agent;
}

/** In `sie ist hier` and `es ist vorbei`, the adverb or particle is what is said of the subject. */
function addPredicative(slots: Slot[], { particles, dependents }: Predicate): void {
  const said = particles.at(-1) ?? dependents.findLast(({ head }) => head.index + 1 !== slots[0].token)?.head;
  if (said) slots.push(slot("predicative", undefined, said));
}

/** Whether the two readings of `sein` with a participle differ in no more than the function of the subject. */
function canTurn({ slots, construction }: Clause): boolean {
  const subject = find(slots, "subject");
  if (!subject || find(slots, "object") || (construction === "finite" && !subject.head)) return false;
  return subject.head !== "es" || !(find(slots, "clause") ?? find(slots, "infinitive"));
}

/** Keeps a doubt only if both readings have a frame. */
function setFrames(clause: Clause): Clause {
  clause.frames = germanFrames(clause);
  if (clause.doubt && clause.frames[0] === clause.frames[1]) {
    clause.doubt = undefined;
    clause.frames = germanFrames(clause);
  }
  return clause;
}

function germanClause(found: Predicate, others: PredicateOf): Clause | undefined {
  const { verb } = found;
  // The STTS tag may say that this is no verb, and parsers get that tag right more often than the universal one.
  if (!verbTag(verb.tag).verb && verb.label !== "cop") return undefined;
  const predicate = withoutVocatives(found);
  const base = (verbTag(verb.tag).auxiliary && auxiliaryByForm(verb)) || verbLemma(predicate);
  if (!base) return undefined;
  const clause = emptyClause(predicate, base);
  const { construction, auxiliaries, slots } = clause;
  const finite = construction === "finite";
  const copula = isCopula(clause.verb);
  const subject = subjectOf(predicate) ?? (finite ? recoverSubject(predicate, clause.verb) : undefined);
  let agent = fillSlots(clause, predicate, subject, others);

  if (auxiliaries.length > 0 && verbTag(verb.tag).form === "participle") clause.verb = verbOfParticiple(clause);
  else if (finite && subject && auxiliaries.length === 0 && !copula) linkQuotation(slots, verb, subject);
  if (!clause.verb) return undefined;

  const periphrasis = periphrasisOf(predicate, auxiliaries);
  const unattached = construction === "participle" && !subject && !find(slots, "object");
  if (unattached || (periphrasis === "passive" && auxiliaries.includes("werden"))) agent ??= phraseWithVon(slots);
  const withSein = periphrasis === "sein" && !copula && !find(slots, "reflexive");
  const stative = withSein && !isListedWithSein(clause.verb, verb);
  const passive = (periphrasis === "passive" && !copula) || (!!agent && (stative || construction === "participle"));

  if (!passive) clause.slots = settleActive(slots, predicate, subject, copula, stative);
  markMeasures(clause, verb.sentence, passive);
  if (withSein && !passive && canTurn(clause)) {
    clause.doubt = "voice";
    if (stative) clause.slots = inOtherVoice(clause.slots, "active");
  } else if (passive || stative) clause.slots = settlePassive(clause.slots, agent, finite);

  if (passive || stative) clause.voice = "passive";
  else if (periphrasis === "haben" || periphrasis === "sein") clause.perfect = periphrasis;
  if (base === "sein" && clause.slots.length === 1) addPredicative(clause.slots, predicate);
  const mayShare = clause.voice === "active" && !copula && !withSein;
  const shared = mayShare ? sharedObject(clause, predicate, others) : undefined;
  if (shared) {
    clause.slots.push(shared);
    clause.doubt = "object";
  }
  return setFrames(clause);
}

export const german = defineLanguage({
  name: "de",
  summary: "German, with the 38 frames of Schulte im Walde 2006",
  functionWords: FUNCTION_WORDS.de,
  frames: GERMAN_FRAMES,
  morphology: germanMorphology,
  doubts: germanDoubts,
  alternations: [...DEFAULT_ALTERNATIONS, dative("an:Acc")],
  create: () => ({ clause: germanClause, frames: germanFrames, lemma: germanLemmatiser(germanMorphology) }),
});
