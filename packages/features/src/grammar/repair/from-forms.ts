import { type Morphology, ranked, type Table } from "@verbclass/core";
import { MultiSet } from "mnemonist";
import { analyseParadigms, type Candidate, lemmaIn, type Paradigm, TELLING } from "./paradigms.ts";

/** A lemmatiser is trusted when a smaller share of its lemmas fits none of their forms. */
const CARELESS_SHARE = 0.02;
/** Less than this share of a word's occurrences is put down to accident. */
const ACCIDENTAL = 0.05;
/** The weight of a reading that the morphology has from a list and not from a rule. */
const IRREGULAR = 1.5;
/** So many occurrences are needed to speak against a lemma, or for its rival. */
const SUSPECT_FROM = 5;
/** From this many occurrences on, a verb shows more than one form. */
const INFLECTS_FROM = 15;
/** A word with more than this share in one form does not inflect. */
const ONE_FORM = 0.9;
/** From this many occurrences on, a particle verb is also seen written as one word. */
const JOINS_FROM = 25;

/** Counts of release 0.1.0 have all the verbs that the parser did not know under this lemma. */
const PLACEHOLDER = "unknown";

interface Lemma {
  /** As the parser wrote it. */
  readonly text: string;
  readonly paradigm: Paradigm;
  readonly count: number;
  /** The same in standard spelling, if any form can be read as it. */
  readonly candidate: Candidate | undefined;
}

/** The candidate that wins most of a paradigm's occurrences. */
function winner(paradigm: Paradigm): Candidate | undefined {
  if (paradigm.length === 1) return paradigm[0].form.best?.candidate;
  const votes = new MultiSet<Candidate | undefined>();
  for (const { form, count } of paradigm) votes.add(form.best?.candidate, count);
  return [...votes.multiplicities()].reduce((a, b) => (b[1] > a[1] ? b : a))[0];
}

/** Whether a lemma is too rare to be judged by the forms that it lacks, and those that it has allow it. */
function hasBenefitOfDoubt({ paradigm, count, candidate }: Lemma, rival: Candidate): boolean {
  if (!candidate || count >= INFLECTS_FROM) return false;
  const unsupported = count < SUSPECT_FROM && rival.tokens < count + SUSPECT_FROM;
  return paradigm.some(({ form }) => {
    const weight = form.readings.find((reading) => reading.candidate === candidate)?.weight ?? 0;
    if (weight < TELLING) return false;
    if (weight >= IRREGULAR ? weight >= form.best!.weight : form.best!.weight < TELLING) return true;
    // The parser derived the lemma by a rule that holds, and the rival's is only another rule.
    return unsupported && form.particle + form.text !== candidate.lemma && form.best!.weight < IRREGULAR;
  });
}

/** For each verb, the parser's spelling of it: the standard one, unless that is an accident beside an older one. */
function spellingsOf(lemmas: readonly Lemma[]): Map<Candidate, Lemma> {
  const claim = ({ text, count, candidate }: Lemma) => (text === candidate!.lemma ? count / ACCIDENTAL : count);
  const spellings = new Map<Candidate, Lemma>();
  for (const lemma of lemmas) {
    if (!lemma.candidate) continue;
    const known = spellings.get(lemma.candidate);
    if (!known || claim(lemma) > claim(known)) spellings.set(lemma.candidate, lemma);
  }
  return spellings;
}

/** Whether a word is frequent but does not inflect, like an adjective or a conjunction that was tagged as a verb. */
function isNoVerb(verb: Candidate, spelling: Lemma | undefined): boolean {
  if (verb.certain || verb.tokens < INFLECTS_FROM) return false;
  if (verb.telling < ACCIDENTAL * verb.tokens) return true;
  // Some verbs live in their participle alone (`beheimatet`); the parser then knew to give it another lemma.
  const lemmatised = spelling?.paradigm.some(({ form }) => form.text !== verb.lemma && form.best?.candidate === verb);
  return !lemmatised && verb.commonest > ONE_FORM * verb.tokens;
}

/**
 * Unites the spellings of one verb, as `genießen` and the Swiss `geniessen` are, which even a careful lemmatiser keeps
 * apart. The standard spelling wins, and among several of those the commonest.
 * @param names What each lemma is called after repair.
 */
function oneSpellingEach(lemmas: readonly Lemma[], names: readonly (string | null)[], morphology: Morphology) {
  const claims = new MultiSet<string>();
  for (const [place, name] of names.entries())
    if (name) claims.add(name, lemmas[place].count / (morphology.standardise(name) === name ? ACCIDENTAL : 1));
  // Capitals have no `ß`, so they are the same for both ways of writing it.
  const keyOf = (name: string) => morphology.standardise(name).toUpperCase();
  const best = new Map(
    ranked(claims.multiplicities())
      .reverse()
      .map(([name]) => [keyOf(name), name]),
  );
  return (name: string) => best.get(keyOf(name))!;
}

/** What each wrong lemma should be, or `null` where it is no verb. */
export function repairFromForms(table: Table, morphology: Morphology): Map<string, string | null> {
  const { paradigms, candidates } = analyseParadigms(table, morphology);
  const lemmas = [...paradigms].map(([text, paradigm]): Lemma => {
    const count = paradigm.reduce((sum, entry) => sum + entry.count, 0);
    return { text, paradigm, count, candidate: candidates.get(morphology.standardise(text)) };
  });
  const fits = ({ paradigm, candidate }: Lemma) =>
    paradigm.some(({ form }) => form.readings.some((reading) => reading.candidate === candidate));
  const careless = lemmas.filter((lemma) => !fits(lemma)).length > CARELESS_SHARE * lemmas.length;
  const spellings = spellingsOf(lemmas);
  function repaired(lemma: Lemma): string | null {
    const own = lemma.candidate;
    const stands = own && own.tokens >= ACCIDENTAL * lemma.count && !isNoVerb(own, spellings.get(own));
    let verb = stands ? own : winner(lemma.paradigm);
    if (verb && verb !== own && hasBenefitOfDoubt(lemma, verb)) return lemma.text;
    if (verb && verb.joined === 0 && verb.tokens >= JOINS_FROM) {
      // The parser took an adverb for a particle.
      verb = candidates.get(verb.lemma.slice(lemma.paradigm[0].form.particle.length)) ?? verb;
    }
    if (!verb || isNoVerb(verb, spellings.get(verb))) return null;
    return verb.telling > 0 ? (spellings.get(verb)?.text ?? verb.lemma) : lemma.text;
  }
  const names = lemmas.map((lemma) => (lemma.text === PLACEHOLDER ? null : careless ? repaired(lemma) : lemma.text));
  const respelled = oneSpellingEach(lemmas, names, morphology);
  const repairs = new Map<string, string | null>();
  for (const [place, { text }] of lemmas.entries()) {
    const name = names[place] && respelled(names[place]);
    if (name !== text) repairs.set(text, name);
  }
  for (const verb of table.verbs) {
    const lemma = lemmaIn(verb);
    const text = lemma === verb ? undefined : repairs.get(lemma);
    if (text !== undefined) repairs.set(verb, text && text + verb.slice(lemma.length));
  }
  return repairs;
}
