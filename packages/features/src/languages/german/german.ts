import { type Clause, defineLanguage, type Predicate, type Slot, type Token } from "@verbclass/core";
import { verbTag } from "../../schemes/stts.ts";
import { lemmaOf } from "../filler.ts";
import { GERMAN_FRAMES, germanFrames } from "./frames.ts";
import { germanMorphology } from "./morphology.ts";
import { germanSlot, hasFiniteVerb, slot } from "./slots.ts";

const COPULAS = new Set(["sein", "werden", "bleiben"]);

function isPassive({ passive, verb, auxiliaries }: Predicate): boolean {
  if (passive) return true;
  if (verbTag(verb.tag).form !== "participle") return false;
  const nearest = auxiliaries.at(-1);
  return nearest?.lemma === "werden" || verb.label === "pd";
}

function germanClause(predicate: Predicate, others: (verb: Token) => Predicate | undefined): Clause | undefined {
  const { verb } = predicate;
  const base = lemmaOf(verb).toLowerCase();
  if (!/^\p{L}/u.test(base)) return undefined;
  const particle = predicate.particles[0]?.form.toLowerCase();
  const passive = isPassive(predicate);
  let slots: Slot[] = [];
  for (const dependent of predicate.dependents) {
    const filled = germanSlot(dependent, passive, others);
    if (filled) slots.push(filled);
  }
  if (slots.some((filled) => filled.function === "subject"))
    slots = slots.filter((filled) => filled.function !== "expletive");
  else if (!slots.some((filled) => filled.function === "expletive")) slots.unshift(slot("subject", "Nom"));
  const copula = !particle && COPULAS.has(base) && slots.some((filled) => filled.function === "predicative");
  return {
    verb: particle ? particle + base : base,
    form: verb.form,
    particle,
    voice: passive ? "passive" : "active",
    construction: hasFiniteVerb(predicate)
      ? "finite"
      : verbTag(predicate.top.tag).form === "participle"
        ? "participle"
        : "infinitive",
    auxiliaries: predicate.auxiliaries.map(lemmaOf),
    slots,
    frames: germanFrames(slots, copula),
    observations: {},
    sentence: verb.sentence,
  };
}

export const german = defineLanguage({
  name: "de",
  summary: "German, with the 38 frames of Schulte im Walde 2006",
  frames: GERMAN_FRAMES,
  morphology: germanMorphology,
  create: () => ({ clause: germanClause }),
});
