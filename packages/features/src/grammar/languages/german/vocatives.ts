// Parsers label those who are addressed as objects or second subjects: `Ich erinnere, liebe Kolleginnen, an den Antrag`.
import { type Dependent, type Predicate, perForm, type Token } from "@verbclass/core";

/** Words with which an address begins. */
const addresses = perForm((form: string) =>
  /^(?:lieb(?:st)?e[rs]?|(?:hoch)?(?:ver|ge)ehrte[rs]?|sehr|werte[rs]?|gnädige[rs]?|teure[rs]?|meine?|herr|frau|fräulein|kolleg(?:e|in))$/i.test(
    form,
  ),
);
const LONGEST_ADDRESS = 8;

const isBoundary = ({ upos, xpos }: Token) => upos === "PUNCT" || xpos.startsWith("$");
const isNominal = ({ upos }: Token) => upos === "NOUN" || upos === "PROPN";
const isInName = (word: Token) => isNominal(word) || word.upos === "ADJ" || word.upos === "CCONJ" || addresses(word);

/** Whether the phrase of a noun stands alone between punctuation, and is a form of address or a bare name. */
function isSetOff(noun: Token): boolean {
  const { sentence } = noun;
  let [start, end] = [noun.index, noun.index + 1];
  while (end < sentence.length && end - start < LONGEST_ADDRESS && isNominal(sentence.at(end))) end++;
  if (end < sentence.length && sentence.at(end).upos === "CCONJ") {
    while (end < sentence.length && end - start < LONGEST_ADDRESS && isInName(sentence.at(end))) end++;
  }
  if (end < sentence.length && !isBoundary(sentence.at(end))) return false;
  while (start > 0 && end - start < LONGEST_ADDRESS && isInName(sentence.at(start - 1))) start--;
  if (start > 0 && sentence.at(start - 1).form !== "," && !(isBoundary(sentence.at(start - 1)) && start === 1))
    return false;
  // A phrase that heads what follows the comma begins a list, or has a relative clause or an apposition.
  for (let child = noun.firstChild; child; child = child.nextSibling) {
    if (child.index > end && !isBoundary(child) && !addresses(sentence.at(end + 1))) return false;
  }
  return (
    addresses(sentence.at(start)) || (noun.upos === "PROPN" && start === noun.index && start > 0 && end === start + 1)
  );
}

function isVocative({ role, head, adposition }: Dependent, { dependents, top }: Predicate): boolean {
  if (adposition || (role !== "object" && role !== "indirect" && role !== "subject")) return false;
  if (!isNominal(head) || !isSetOff(head)) return false;
  if (role !== "subject") return true;
  // A subject too can stand between commas, so it must be one that the verb has no use for.
  const first = dependents.find((other) => other.role === "subject" && other.head !== head);
  return first !== undefined || top.feature("Mood") === "Imp" || (top.feature("Person") ?? "3") !== "3";
}

/** The predicate without the dependents that address someone. */
export function withoutVocatives(predicate: Predicate): Predicate {
  const { dependents } = predicate;
  for (const dependent of dependents) {
    if (isVocative(dependent, predicate))
      return { ...predicate, dependents: dependents.filter((other) => !isVocative(other, predicate)) };
  }
  return predicate;
}
