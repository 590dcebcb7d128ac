import type { Morphology, Table } from "@verbclass/core";
import { type Frames, splitPrefix } from "./prefix-rules.ts";

const INFINITIVE = /^[a-zäöüß]{2,}(?:en|ln|rn|tun)$/;
/** Particles of direction combine with almost any verb, and are seldom anything but particles. */
const DIRECTIONAL =
  /^(?:(?:hin|her)(?:ab|an|auf|aus|bei|ein|über|unter|vor|weg)|zurück|vorbei|vorüber|empor|umher|fort|weg|nieder)$/;
/** A form that an adjective, a noun or a wrong lemma does not have: the stem with a personal ending, or `zu` within. */
const LEAST_FORMS = 3;
/** A particle that is never written with the verb must be seen this often to be no parser's accident. */
const LEAST_SEPARATED = 4;

/** Tells verbs from tagging errors by evidence from the corpus, in place of the paper's morphological analyser. */
export class VerbFilter {
  private readonly verdicts = new Map<string, boolean>();

  /** @param forms The `forms` table, with its lemmas repaired. */
  constructor(
    private readonly forms: Table,
    private readonly lexicon: Frames,
    private readonly morphology: Morphology,
  ) {}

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
    return splitPrefix(verb, (stem) => this.accepts(stem));
  }

  private isAttested(verb: string): boolean {
    const { morphology } = this;
    const standard = morphology.standardise(verb);
    const fitting = new Set<string>();
    let [joined, separated] = [0, 0];
    this.forms.forEach(verb, (written, count, particle) => {
      const form = morphology.standardise(written);
      let fits = false;
      morphology.analyse(form, (lemma) => {
        fits ||= particle + lemma === standard;
      });
      if (!fits) return;
      fitting.add(form);
      if (particle) separated += count;
      else joined += count;
    });
    if (fitting.size === 0) return false;
    const [prefix] = this.split(verb) ?? [];
    if (joined === 0) return prefix !== undefined && (separated >= LEAST_SEPARATED || DIRECTIONAL.test(prefix));
    if (prefix !== undefined || (standard.endsWith("ieren") && !verb.startsWith("un"))) return true;
    return fitting.size >= LEAST_FORMS;
  }
}
