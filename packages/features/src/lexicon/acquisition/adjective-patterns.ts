import { type Clause, markOf, perSymbol, type Sentence, type Tag, type Token } from "@verbclass/core";
import { fillerOf, lemmaOf } from "../../grammar/languages/filler.ts";
import { prepositionOf, pronominalAdverb } from "../../grammar/languages/german/prepositions.ts";
import { TEMPORAL_NOUNS } from "../../grammar/languages/german/temporal-nouns.ts";
import { clauseBelow, clauseSlotOf, correlateItem, isAdposition, isCorrelate, phraseItem } from "./dependents.ts";
import { type Construction, MODIFIED, signatureOf } from "./signature.ts";

/** By label in TIGER, ParZu and UD. */
const OBJECTS = new Map(
  Object.entries({ a: "oa obja obj", d: "da objd iobj obl:arg", g: "og objg" }).flatMap(([slot, labels]) =>
    labels.split(" ").map((label) => [label, slot] as const),
  ),
);
const SLOT_NAMES: Record<string, string> = { a: "object", d: "indirect", g: "genitive" };
const AGENTS = new Set(["sbp", "obl:agent"]);
const COPULAS = new Set(["sein", "werden", "bleiben"]);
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

class Dependents {
  readonly items = ["n"];
  readonly heads: string[] = [];

  /** @param clauses Whether a clause here is the adjective's complement. */
  gather(governor: Token, clauses: boolean): void {
    for (let child = governor.firstChild; child; child = child.nextSibling) {
      if (AGENTS.has(child.label)) continue;
      const slot = clauses && clauseSlotOf(child);
      const marker = child.firstChild && child.child("case");
      if (slot) this.items.push(slot);
      else if (marker) this.addPhrase(marker, child);
      else if (isAdposition(child.tag)) {
        const noun = child.children.findLast(isNoun) ?? child.children.at(-1);
        if (noun) this.addPhrase(child, noun);
      } else if (OBJECTS.has(child.label)) this.addObject(child, OBJECTS.get(child.label)!);
      else this.addAdverb(child);
    }
  }

  private addPhrase(adposition: Token, noun: Token): void {
    if (TEMPORAL_NOUNS.has(noun.lemma)) return;
    const mark = markOf({ function: "oblique", ...prepositionOf(adposition, noun) });
    this.items.push(phraseItem(mark, noun, adposition));
    if (isNoun(noun)) this.heads.push(`${mark} ${lemmaOf(noun)}`);
  }

  private addObject(head: Token, slot: string): void {
    if (TEMPORAL_NOUNS.has(head.lemma)) return;
    this.items.push(head.xpos === "PRF" || head.feature("Reflex") === "Yes" ? `r/${slot}` : slot);
    if (isNoun(head)) this.heads.push(`${SLOT_NAMES[slot]} ${lemmaOf(head)}`);
  }

  private addAdverb(adverb: Token): void {
    const preposition = pronominalAdverb(adverb);
    if (!preposition) return;
    const clause = isCorrelate(adverb) && clauseBelow(adverb);
    const mark = markOf({ function: "oblique", ...preposition });
    this.items.push(clause ? correlateItem(adverb, clause) : phraseItem(mark, adverb, undefined));
  }
}

function occurrence(adjective: Token, word: string, construction: Construction, found: Dependents): Clause {
  return {
    verb: word,
    form: adjective.form,
    voice: "active",
    construction: "attributive",
    auxiliaries: [],
    slots: [],
    frames: [],
    observations: { pattern: [signatureOf(construction, found.items), ...found.heads] },
    sentence: adjective.sentence,
  };
}

function attribute(adjective: Token): Clause | undefined {
  const { word, construction } = verbFormOf(adjective.form);
  if (construction === "adjective" && !adjective.firstChild) return undefined;
  const found = new Dependents();
  found.gather(adjective, false);
  if (construction === "adjective")
    return found.items.length > 1
      ? occurrence(adjective, lemmaOf(adjective).toLowerCase(), construction, found)
      : undefined;
  const { head, index, sentence } = adjective;
  if (head && isNoun(head)) found.heads.push(`${MODIFIED} ${lemmaOf(head)}`);
  const gerundive = construction === "present" && index > 0 && sentence.at(index - 1).xpos === "PTKZU";
  return occurrence(adjective, word, gerundive ? "gerundive" : construction, found);
}

/** Where the copula heads the clause, a parser hangs the adjective's complements from either of the two. */
function predicative(adjective: Token): Clause | undefined {
  const { head, label } = adjective;
  const copula = head && (label === "pd" || label === "pred") && COPULAS.has(head.lemma) ? head : undefined;
  if (!copula && !adjective.child("cop")) return undefined;
  const found = new Dependents();
  found.gather(adjective, true);
  if (copula) found.gather(copula, false);
  return occurrence(adjective, lemmaOf(adjective).toLowerCase(), "adjective", found);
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
