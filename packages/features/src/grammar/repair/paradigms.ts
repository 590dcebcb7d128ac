import type { Morphology, Table } from "@verbclass/core";
import { REFLEXIVE_SUFFIX } from "../transforms/reflexives.ts";

/** The least weight of a reading that tells a verb from any other word. */
export const TELLING = 0.7;
const CERTAIN = 1.25;
/** Decides between readings that the forms leave open. */
const PARSERS_VOTE = 1.3;
const CLEAR_LEAD = 2;

/** A lemma that the morphology offered for some form. */
export interface Candidate {
  readonly lemma: string;
  /** Whether the parser gave it as a lemma. */
  proposed: boolean;
  /** Whether it wins a form that can hardly be anything but a verb. */
  certain: boolean;
  /** How well the corpus's forms fill its paradigm. */
  support: number;
  /** Occurrences of the forms that it wins. */
  tokens: number;
  /** Occurrences of the commonest of those forms, of those without a separated particle, and of the telling ones. */
  commonest: number;
  joined: number;
  telling: number;
}

/** A word form in standard spelling, with its separated particle. */
export interface Form {
  readonly text: string;
  readonly particle: string;
  count: number;
  readonly readings: { candidate: Candidate; weight: number; support: number }[];
  /** The reading whose candidate has the most support. */
  best: Form["readings"][number] | undefined;
}

/** The forms that the parser gave one lemma. */
export type Paradigm = { form: Form; count: number }[];

/** The parser's lemma in the name of a verb, which may go on with a fixed complement or the mark of reflexive use. */
export function lemmaIn(verb: string): string {
  const space = verb.indexOf(" ");
  if (space > 0) return verb.slice(0, space);
  return verb.endsWith(REFLEXIVE_SUFFIX) ? verb.slice(0, -REFLEXIVE_SUFFIX.length) : verb;
}

function lendSupport({ readings, count }: Form): void {
  let most = 0;
  for (const { weight } of readings) most = Math.max(most, weight);
  for (const reading of readings) {
    const { candidate, weight } = reading;
    // A reading counts for little beside a better one, so `brachte` and `brach` do not add up to `brachen`.
    // The root lets several forms outweigh a single frequent one.
    reading.support =
      (candidate.proposed ? PARSERS_VOTE : 1) * weight * (weight / most) * (weight / most) * Math.sqrt(count);
    candidate.support += reading.support;
  }
}

function elect(form: Form): void {
  for (const reading of form.readings)
    if (!form.best || reading.candidate.support > form.best.candidate.support) form.best = reading;
}

function award({ best, count, particle }: Form): void {
  if (!best) return;
  const { candidate, weight } = best;
  candidate.tokens += count;
  candidate.commonest = Math.max(candidate.commonest, count);
  if (!particle) candidate.joined += count;
  if (weight >= TELLING) candidate.telling += count;
  if (weight >= CERTAIN) candidate.certain = true;
}

/**
 * Analyses every counted form, whatever lemma the parser gave it, and lets the candidates compete for it. A real verb
 * explains more forms than any lemma that was guessed from one of them, so it wins them all.
 */
export function analyseParadigms(
  table: Table,
  morphology: Morphology,
): { paradigms: Map<string, Paradigm>; candidates: ReadonlyMap<string, Candidate> } {
  const candidates = new Map<string, Candidate>();
  const forms = new Map<string, Form>();

  function analyse(text: string, particle: string): Form {
    const readings: Form["readings"] = [];
    morphology.analyse(text, (base, weight) => {
      const lemma = particle + base;
      let candidate = candidates.get(lemma);
      if (!candidate) {
        // -0 is stored as a fraction, so the first real one does not make the engine lay out every object again.
        candidate = {
          lemma,
          proposed: false,
          certain: false,
          support: -0,
          tokens: 0,
          commonest: 0,
          joined: 0,
          telling: 0,
        };
        candidates.set(lemma, candidate);
      }
      const known = readings.find((reading) => reading.candidate === candidate);
      if (known) known.weight = Math.max(known.weight, weight);
      else readings.push({ candidate, weight, support: -0 });
    });
    return { text, particle, count: 0, readings, best: undefined };
  }

  const paradigms = new Map<string, Paradigm>();
  for (const verb of table.verbs) {
    const lemma = lemmaIn(verb);
    const paradigm = paradigms.get(lemma) ?? [];
    table.forEach(verb, (written, count, particle) => {
      // A particle that follows its verb as a word of its own, as in `give up`, is no part of the lemma.
      const separated = !lemma.startsWith(particle) && verb.startsWith(`${lemma} ${particle}`) ? "" : particle;
      const text = morphology.standardise(written);
      const key = separated ? `${text} ${separated}` : text;
      let form = forms.get(key);
      if (!form) {
        form = analyse(text, separated && morphology.standardise(separated));
        forms.set(key, form);
      }
      form.count += count;
      paradigm.push({ form, count });
    });
    paradigms.set(lemma, paradigm);
  }
  const all = [...forms.values()];
  for (const lemma of paradigms.keys()) {
    const candidate = candidates.get(lemma);
    if (candidate) candidate.proposed = true;
  }
  for (const form of all) lendSupport(form);
  for (const form of all) elect(form);
  // A form that plainly belongs to one verb must not help a guess to win the forms of a third.
  const contested = all.filter(({ readings }) => readings.length > 1);
  const outdone = contested.flatMap((form) =>
    form.readings.filter(({ candidate }) => candidate.support * CLEAR_LEAD < form.best!.candidate.support),
  );
  for (const { candidate, support } of outdone) candidate.support -= support;
  for (const form of contested) elect(form);
  for (const form of all) award(form);
  return { paradigms, candidates };
}
