import { perForm, perSymbol, type Token } from "@verbclass/core";

/** A set of cases, with one bit for each. */
export type Cases = number;
export const [NOM, ACC, DAT, GEN] = [1, 2, 4, 8];
const ANY = NOM | ACC | DAT | GEN;
export const OBJECT_CASES = ACC | DAT | GEN;

/** By set of cases: its name, as in `Acc,Dat`. */
export const CASE_NAMES = Array.from({ length: ANY + 1 }, (_, cases) =>
  ["Nom", "Acc", "Dat", "Gen"].filter((_, bit) => cases & (1 << bit)).join(","),
);

export const casesNamed = perSymbol((names: string) =>
  names.split(",").reduce((cases, name) => cases | Math.max(0, CASE_NAMES.indexOf(name)), 0),
);

/** The name of a set that has exactly one case. */
export function onlyCase(cases: Cases): string | undefined {
  return cases !== 0 && (cases & (cases - 1)) === 0 ? CASE_NAMES[cases] : undefined;
}

/** The cases that the form of a determiner or adjective allows. The first match counts, and 0 means no inflection. */
const MODIFIERS: [RegExp, Cases][] = [
  [/^(?:dessen|deren|wessen|weniger|lauter|keinerlei)$/, 0],
  [/^(?:das|die|[dkms]?ein|unser|euer|ihr)$|^(?:das|die)(?:selb|jenig)/, NOM | ACC],
  [/^der(?:selb|jenig)/, NOM | DAT | GEN],
  [/^dem/, DAT],
  [/^(?:des|[dkms]?eines|unse?res|eures|ihres)$|^des(?:selb|jenig)/, GEN],
  [/^(?:einen|jeden)$/, ACC],
  [/em$/, DAT],
  [/en$/, ACC | DAT],
  [/er$/, NOM | DAT | GEN],
  [/es$/, NOM | ACC | GEN],
  [/e$/, NOM | ACC],
];

/** The same for pronouns. Those that are not here inflect like determiners. */
const PRONOUNS: [RegExp, Cases][] = [
  [/^(?:ich|du|er|wir|man|wer)$/, NOM],
  [/^(?:mich|dich|ihn|wen|den)$/, ACC],
  [/^(?:mir|dir|ihm|ihnen|denen)$/, DAT],
  [/^(?:uns|euch|sich|einander)$/, ACC | DAT],
  [/^(?:es|['’]s|dies)$/, NOM | ACC],
  [/^ihr$/, NOM | DAT],
  [/^(?:dessen|deren|wessen)$/, GEN],
  ...MODIFIERS,
];

const casesBy = (table: [RegExp, Cases][]) =>
  perForm((form: string) => table.find(([forms]) => forms.test(form.toLowerCase()))?.[1] ?? 0);
const modifierCases = casesBy(MODIFIERS);
const pronounCases = casesBy(PRONOUNS);

/** An adjective of a place, as in `Berliner Luft`, has a capital and does not inflect. */
const isOfPlace = perForm((form: string) => /^\p{Lu}.*er$/u.test(form));
const canBeDativePlural = perForm((form: string) => /[ns]$|[^a-zäöüß]$/.test(form));

const isDeterminer = ({ upos, xpos }: Token) => upos === "DET" || xpos === "ART";

/** The first determiner or adjective before a noun that inflects, among the dependents of `parent`. */
function firstModifier(parent: Token, noun: Token): Token | undefined {
  for (let child = parent.firstChild; child && child.index < noun.index; child = child.nextSibling) {
    if (parent.index < noun.index && child.index < parent.index) continue;
    const inflects = isDeterminer(child) || (child.xpos === "ADJA" && !isOfPlace(child));
    if (inflects && modifierCases(child) !== 0) return child;
  }
  return undefined;
}

/** In TIGER, the determiner of a prepositional phrase hangs from the preposition. */
function modifierOf(noun: Token, adposition: Token | undefined): Token | undefined {
  return (adposition && noun.head === adposition && firstModifier(adposition, noun)) || firstModifier(noun, noun);
}

/** The cases that the words of a noun phrase allow, whatever the tagger made of them. */
export function possibleCases(noun: Token, adposition?: Token): Cases {
  const modifier = modifierOf(noun, adposition);
  if (modifier) {
    const cases = modifierCases(modifier);
    // `den` is a dative only before a plural, and that ends in `n` or `s`. An adjective may follow a stray determiner.
    const first = isDeterminer(modifier) || modifier.index - 1 === adposition?.index;
    return first && cases === (ACC | DAT) && noun.upos === "NOUN" && !canBeDativePlural(noun) ? ACC : cases;
  }
  if (noun.upos === "PRON" || isDeterminer(noun)) return pronounCases(noun) || NOM | ACC | DAT;
  const plural = noun.upos === "NOUN" && noun.feature("Number") === "Plur";
  return plural && !canBeDativePlural(noun) ? NOM | ACC : NOM | ACC | DAT;
}

const tagged = ({ tag }: Token, among: Cases) => (tag.case ? onlyCase(casesNamed(tag.case) & among) : undefined);

/** The case that a noun's determiner has by its tag, or else by its form. */
export function determinerCase(noun: Token, among: Cases, adposition?: Token): string | undefined {
  const determiner = modifierOf(noun, adposition);
  if (!determiner || !isDeterminer(determiner)) return undefined;
  const byForm = modifierCases(determiner);
  const number = byForm === (ACC | DAT) ? noun.feature("Number") : undefined;
  return tagged(determiner, among) ?? onlyCase(among & (number ? (number === "Plur" ? DAT : ACC) : byForm));
}

/** A noun phrase's case by the tag of its head or else by its determiner, if that leaves one among those given. */
export function caseOf(noun: Token, among: Cases, adposition?: Token): string | undefined {
  return tagged(noun, among) ?? determinerCase(noun, among, adposition);
}
