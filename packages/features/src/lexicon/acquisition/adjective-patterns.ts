// Adjectives and attributive participles head no clause of the grammar, so their occurrences are found here.
import { type Clause, perSymbol, type Sentence, type Slot, type Tag, type Token } from "@verbclass/core";
import { fillerOf, lemmaOf } from "../../grammar/languages/filler.ts";
import { adjectiveSlots } from "../../grammar/languages/german/adjectives.ts";
import { isCopula } from "../../grammar/languages/german/frames.ts";
import { slotHeads, slotItems } from "./clause-patterns.ts";
import { type Construction, MODIFIED, signatureOf } from "./signature.ts";

const PAST_PARTICIPLE =
  /^(?:\p{L}*ge\p{L}{2,}|\p{L}*(?:be|ent|emp|er|ver|zer|miss|miß|über|unter|um|durch|wider|hinter)\p{L}{2,}|\p{L}{2,}ier)(?:t|[ea]n)$/u;

const useOf = perSymbol(({ xpos, upos }: Tag) => {
  if (xpos === "ADJA" || xpos === "ADJD") return xpos;
  return upos === "ADJ" ? "either" : "none";
});

const isNoun = (token: Token) => fillerOf(token.tag) === "noun" || fillerOf(token.tag) === "name";

/** An attribute without its ending, and what kind of verb form it may be. Only the whole corpus tells whether it is. */
const verbFormOf = perSymbol((form: string): { word: string; construction: Construction } => {
  const word = form.toLowerCase().replace(/e[mnrs]?$/, "");
  if (/..(?:en|ern|eln)d$/.test(word)) return { word, construction: "present" };
  if (/...bar$/.test(word)) return { word, construction: "bar" };
  return { word, construction: PAST_PARTICIPLE.test(word) ? "past" : "adjective" };
});

/** @param modified The noun of which the word is an attribute. */
function occurrence(
  adjective: Token,
  word: string,
  construction: Construction,
  slots: Slot[],
  modified?: Token,
): Clause {
  const clause: Clause = {
    verb: word,
    form: adjective.form,
    token: adjective.index + 1,
    voice: "active",
    construction: "attributive",
    auxiliaries: [],
    slots,
    frames: [],
    observations: {},
    sentence: adjective.sentence,
  };
  const pattern = [signatureOf(construction, ["n", ...slotItems(clause)]), ...slotHeads(clause)];
  if (modified && isNoun(modified)) pattern.push(`${MODIFIED} ${lemmaOf(modified)}`);
  clause.observations.pattern = pattern;
  return clause;
}

function attribute(adjective: Token): Clause | undefined {
  const { word, construction } = verbFormOf(adjective.form);
  if (construction === "adjective" && !adjective.firstChild) return undefined;
  const slots = adjectiveSlots(adjective, false);
  if (construction === "adjective") {
    const complemented = slots.some((slot) => slot.function !== "adjunct");
    return complemented ? occurrence(adjective, lemmaOf(adjective).toLowerCase(), construction, slots) : undefined;
  }
  const { head, index, sentence } = adjective;
  const gerundive = construction === "present" && index > 0 && sentence.at(index - 1).xpos === "PTKZU";
  return occurrence(adjective, word, gerundive ? "gerundive" : construction, slots, head);
}

/**
 * Where the copula heads the clause, a parser hangs the adjective's complements from either of the two. Those of the
 * copula go to its first predicative alone.
 */
function predicative(adjective: Token): Clause | undefined {
  const { head, label } = adjective;
  const copula = head && (label === "pd" || label === "pred") && isCopula(head.lemma) ? head : undefined;
  if (!copula && !adjective.child("cop")) return undefined;
  const above = copula?.child(label) === adjective ? adjectiveSlots(copula, false) : [];
  return occurrence(adjective, lemmaOf(adjective).toLowerCase(), "adjective", [
    ...adjectiveSlots(adjective, true),
    ...above,
  ]);
}

/** The participles, gerundives and `-bar` adjectives that modify a noun, and the adjectives that may have complements. */
export function adjectiveOccurrences(sentence: Sentence): Clause[] {
  const found: Clause[] = [];
  for (let index = 0; sentence.parsed && index < sentence.length; index++) {
    const token = sentence.at(index);
    const use = useOf(token.tag);
    if (use === "none") continue;
    const clause =
      use === "ADJA" || (use === "either" && token.label === "amod") ? attribute(token) : predicative(token);
    if (clause) found.push(clause);
  }
  return found;
}
