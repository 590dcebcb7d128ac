import type { Morphology, Table } from "@verbclass/core";
import { type Frames, splitPrefix } from "./prefix-rules.ts";

const INFINITIVE = /^[a-zäöüß]{2,}(?:en|ln|rn|tun)$/;
/** Particles of direction that are seldom anything else, as `hinaus` is in `über das Ziel hinaus`. */
const DIRECTIONAL = /^(?:(?:hin|her)(?:ab|an|auf|bei|ein|über|unter|vor)|heraus|zurück|vorbei|vorüber|empor|umher)$/;
const PREPOSITIONAL = "ab|an|auf|aus|bei|durch|ein|mit|nach|nieder|über|um|unter|vor|weg";
/** The prefixes that make new verbs freely. Others, such as `fest` and `hoch`, are more often adverbs or parts of adjectives. */
const PRODUCTIVE = new RegExp(
  `^(?:(?:hin|her|r|da|dar|dr|vor|um)?(?:${PREPOSITIONAL})|(?:${PREPOSITIONAL})einander|(?:hin|her|da)?zu(?:einander)?|be|ent|er|ver|zer|` +
    "hin|her|dahin|daher|einher|umher|davon|zurück|zusammen|zurecht|entgegen|entlang|empor|fort|heim|los|weiter|wieder|(?:auf|ab|vor)wärts)$",
);
/** A reading of a form counts if it has this share of the weight of the best one. */
const CLOSE_READING = 0.75;
/** Adjectives and nouns have the endings `e` and `en` too. */
const VERBAL_ENDING = /t(?:en?)?$/;
/** Each corpus has junk, but the real verbs run out: a word that is rarer than once in so many clauses is suspect. */
const RAREST_TRUSTED = 30_000;
/** Parsers attach false particles to up to this share of a stem's occurrences. */
const FALSE_PARTICLES = 0.004;
/** A longer word in `-iert` is more often a compound adjective, as `stufenorientiert` is. */
const LONGEST_LOAN = 14;

/** Tells verbs from tagging errors by evidence from the corpus, in place of the paper's morphological analyser. */
export class VerbFilter {
  private readonly verdicts = new Map<string, boolean>();
  private readonly clauses: number;

  /** @param forms The `forms` table, with its lemmas repaired. */
  constructor(
    private readonly forms: Table,
    private readonly lexicon: Frames,
    private readonly morphology: Morphology,
  ) {
    this.clauses = forms.verbs.reduce((sum, verb) => sum + forms.total(verb), 0);
  }

  /** Whether the lemma of some clause is a verb. */
  accepts(verb: string): boolean {
    let verdict = this.verdicts.get(verb);
    if (verdict === undefined) {
      verdict = this.lexicon.has(verb) || (INFINITIVE.test(verb) && this.isAttested(verb));
      this.verdicts.set(verb, verdict);
    }
    return verdict;
  }

  /** Whether a verb that no clause has is a prefix with a stem that is a verb. */
  acceptsDerived(verb: string): boolean {
    return this.split(verb) !== undefined;
  }

  /** The occurrences of a lemma in clauses. */
  frequency(verb: string): number {
    return this.forms.total(verb);
  }

  private split(verb: string) {
    const split = splitPrefix(verb, (stem) => this.accepts(stem));
    return split && PRODUCTIVE.test(split[0]) ? split : undefined;
  }

  private isAttested(verb: string): boolean {
    const { morphology } = this;
    const standard = morphology.standardise(verb);
    const fitting = new Set<string>();
    let plain = false;
    let [joined, separated] = [0, 0];
    this.forms.forEach(verb, (written, count, particle) => {
      const form = morphology.standardise(written);
      let [own, best] = [0, 0];
      morphology.analyse(form, (lemma, weight) => {
        if (particle + lemma === standard) own = Math.max(own, weight);
        best = Math.max(best, weight);
      });
      if (own === 0) return;
      plain ||= own >= CLOSE_READING * best;
      fitting.add(form);
      if (particle) separated += count;
      else joined += count;
    });
    // `abzuholen` and `gegessen` are better read as forms of other verbs than as verbs of their own.
    if (!plain && fitting.size < 2) return false;
    const common = (joined + separated) * RAREST_TRUSTED >= this.clauses;
    if (joined === 0) {
      const [prefix = "", stem = ""] = splitPrefix(verb, (rest) => common || this.accepts(rest)) ?? [];
      if (!stem || separated < FALSE_PARTICLES * this.frequency(stem)) return false;
      if (common) return true;
      return PRODUCTIVE.test(prefix) && !this.split(stem) && (separated > 1 || DIRECTIONAL.test(prefix));
    }
    if (common || this.split(verb)) return true;
    if (standard.endsWith("ieren") && !verb.startsWith("un") && verb.length <= LONGEST_LOAN) return true;
    const personal = [...fitting].filter((form) => form !== standard && VERBAL_ENDING.test(form)).length;
    return personal > 0 && fitting.size >= (fitting.has(standard) ? 2 : 3);
  }
}
