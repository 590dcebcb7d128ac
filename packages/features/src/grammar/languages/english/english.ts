import { type Clause, defineLanguage, type Predicate } from "@verbclass/core";
import { causative, ENGLISH_DATIVE } from "../../alternations.ts";
import { englishLemmatiser } from "../../lemmatisers/english.ts";
import { FUNCTION_WORDS } from "../function-words.ts";
import { openFrames } from "../universal/frames.ts";
import { compileRules } from "../universal/rules.ts";
import { understoodSlot } from "../universal/slots.ts";
import { clauseOf, headsClause } from "../universal/universal.ts";
import {
  doubtClauses,
  reportsUnattached,
  settleCopula,
  settleExpletive,
  settleSpeaker,
  supplySubject,
} from "./complements.ts";
import { fillGap } from "./gaps.ts";
import { doubtObjects, isExistential, keepOneSubject, settleTwoObjects, shareObject } from "./objects.ts";
import {
  adoptGerunds,
  adoptParticle,
  adoptRecipient,
  doubtParticle,
  isSurePreposition,
  settleOblique,
  settleStranded,
  strandedIn,
} from "./prepositions.ts";
import { find, type Reading, readingOf } from "./reading.ts";
import { englishMorphology, isNoVerb, splitPrefix, verbLemma } from "./verbs.ts";
import { isEnglishPassive } from "./voice.ts";
import { TEMPORAL_NOUNS } from "./words.ts";

const RULES = compileRules({
  cases: false,
  doubleObjects: true,
  complementisers: { that: "that", whether: "if", if: "if" },
  questionWords: "who whom whose what which when where why how".split(" "),
  agentMarkers: ["by"],
  passiveParticiples: ["VBN"],
  nonFinite: { VBG: "ing" },
  temporalNouns: [...TEMPORAL_NOUNS],
});

/** Revises what the tree says of a verb. The order matters: false objects go before missing ones are looked for. */
function revise(reading: Reading): void {
  keepOneSubject(reading);
  doubtClauses(reading);
  doubtParticle(reading);
  doubtObjects(reading);
  settleSpeaker(reading);
  supplySubject(reading);
  settleExpletive(reading);
  fillGap(reading);
  settleStranded(reading);
  adoptParticle(reading);
  shareObject(reading);
  adoptGerunds(reading);
  settleTwoObjects(reading);
  adoptRecipient(reading);
  if (reading.lemma === "be") settleCopula(reading);
}

/** Settles what shows only in the slots. */
function settleSlots({ slots }: Clause, reading: Reading): void {
  const { verb, lemma } = reading;
  const copula = lemma === "be" && !!find(reading, "predicative") && !isExistential(reading);
  for (const slot of slots) {
    if (slot.function === "oblique") settleOblique(slot, verb);
    if (slot.function === "oblique" && copula) slot.function = "adjunct";
    // A quoted question is no indirect one.
    if (slot.function === "clause" && slot.token! <= verb.index && !find(reading, "subjectClause"))
      slot.filler = "verb";
  }
  if (reportsUnattached(reading)) slots.push(understoodSlot("clause"));
}

function englishClause(predicate: Predicate, others: Reading["others"]): Clause | undefined {
  const lemma = verbLemma(predicate.verb);
  if (!lemma || !headsClause(predicate, RULES)) return undefined;
  const reading = readingOf(predicate, lemma, others);
  if (isNoVerb(reading)) return undefined;
  const stranded = strandedIn(reading)?.head;
  const prepositional = !!stranded && isSurePreposition(stranded, lemma);
  // Even a verb without an object has a prepositional passive: `It was arrived at`.
  reading.passive = (prepositional && reading.passive) || isEnglishPassive(reading, RULES);
  revise(reading);
  const clause = clauseOf(reading, lemma, reading.passive, others, RULES);
  clause.form = splitPrefix(reading.verb) + clause.form;
  // The patient of a prepositional passive is no object.
  if (prepositional) clause.slots = clause.slots.filter((slot) => slot.function !== "object" || slot.token);
  settleSlots(clause, reading);
  clause.frames = openFrames(clause);
  return clause;
}

export const english = defineLanguage({
  name: "en",
  summary: "English, from UD or ClearNLP trees",
  functionWords: FUNCTION_WORDS.en,
  morphology: englishMorphology,
  alternations: [causative(["n", "np"]), ENGLISH_DATIVE],
  create: () => ({ clause: englishClause, frames: openFrames, lemma: englishLemmatiser() }),
});
