import type { Morphology } from "@verbclass/core";
import { type Construction, constructionOf, type Signature } from "./signature.ts";
import type { VerbFilter } from "./verb-filter.ts";

/** Adjectives in `-bar` that are not the passive of the verb that they resemble. */
const LEXICALISED = new Set(
  `brennbar dankbar dienstbar fehlbar fruchtbar furchtbar haftbar haltbar kostbar mittelbar offenbar ruchbar scheinbar
  schiffbar sichtbar sonderbar strafbar streitbar wandelbar wunderbar ehrbar`.split(/\s+/),
);
/** An attribute this many times commoner than all clauses of its verb is an adjective of its own. */
const ADJECTIVE_RATIO = 4;
/** The least weight of a morphological reading that counts for a participle. */
const PLAUSIBLE = 0.9;

/** Finds the verb of an attribute such as `aufgelöst`, `auflösend`, `aufzulösend` or `auflösbar`. */
export class VerbForms {
  constructor(
    private readonly filter: VerbFilter,
    private readonly morphology: Morphology,
  ) {}

  /** @param count The occurrences of the word as an attribute. */
  resolve(word: string, construction: Construction, count: number): { verb: string; gerundive: boolean } | undefined {
    if (LEXICALISED.has(word)) return undefined;
    const { filter } = this;
    const readings = this.readings(this.morphology.standardise(word), construction);
    const seen = readings
      .filter((verb) => filter.accepts(verb))
      .sort((a, b) => filter.frequency(b) - filter.frequency(a));
    // Adjectives such as `altbekannt` look like past participles, so those alone never make a verb.
    const verb = seen[0] ?? (construction === "past" ? undefined : readings.find((one) => filter.acceptsDerived(one)));
    if (!verb || count > ADJECTIVE_RATIO * (filter.frequency(verb) + 1)) return undefined;
    return { verb, gerundive: construction === "present" && verb.length + 1 < word.length };
  }

  private readings(word: string, construction: Construction): string[] {
    if (construction === "bar") return [`${word.slice(0, -3)}en`, `${word.slice(0, -3)}n`, `${word.slice(0, -4)}nen`];
    const form = construction === "past" ? word : word.slice(0, -1);
    const weights = new Map<string, number>();
    this.morphology.analyse(form, (lemma, weight) => {
      const fits = construction === "past" || lemma === form || lemma.length + 2 === form.length;
      if (fits && weight >= PLAUSIBLE) weights.set(lemma, Math.max(weight, weights.get(lemma) ?? 0));
    });
    return [...weights.keys()].sort((a, b) => weights.get(b)! - weights.get(a)!);
  }
}

export function withConstruction(signature: Signature, construction: Construction): Signature {
  return construction + signature.slice(constructionOf(signature).length);
}
