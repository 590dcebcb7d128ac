// The one judge. It decides a verb's complements from all the evidence, then the frames that they form.
import { type Counts, ranked } from "@verbclass/core";
import { isPrepositionPart } from "../../grammar/frame.ts";
import { conventionsOf } from "../conventions.ts";
import type { Background } from "./background.ts";
import { chanceRate, type Evidence, type ModelName, modelOf, probabilityOf, type Weights } from "./complements.ts";
import { type Complement, judgeFrames, type Scheme } from "./frames.ts";
import { partsOfSignature, slotOfPart, slotsIn } from "./parts.ts";
import { lowerBound } from "./rates.ts";
import { localPhrases, roleOf } from "./roles.ts";
import { cuesOf, type Uses } from "./usage.ts";
import { clausesIn, partsIn, prepositionsOf, usesByExpression, type Valency } from "./valency.ts";
import FITTED from "./weights.json" with { type: "json" };

/**
 * A complement is listed from this probability on. It is that of two dictionaries in three listing it, and they leave
 * out much that is true, above all prepositions.
 */
const LISTED: Record<ModelName, number> = {
  accusative: 0.5,
  dative: 0.3,
  reflexive: 0.35,
  preposition: 0.15,
  anySlot: 0.5,
  anyPhrase: 0.15,
};
/** Rarer phrases were not fitted to, and are too many to weigh. */
const LEAST_PHRASE_SHARE = 0.008;
/** Parsers label few genitive objects as such. */
const LISTED_GENITIVE = 0.15;
/** An expression has few clauses, and they often repeat one another. */
const LISTED_IN_EXPRESSION = 0.6;
/** A case that the words leave open this often is the tagger's guess. */
const GUESSED = 0.7;
/** A parser that labels prepositional objects does so for more than this share of all phrases. */
const LABELLED = 0.01;

function openCases(uses: Iterable<Uses>): Map<string, string> {
  const seen = new Map<string, number>();
  for (const own of uses) {
    for (const [signature, { count }] of own)
      for (const part of partsOfSignature(signature)) seen.set(part, (seen.get(part) ?? 0) + count);
  }
  const open = [...seen.keys()].filter((part) => /:.*,/.test(part));
  return new Map(
    open.map((part) => {
      const [preposition, cases] = part.split(":");
      const readings = cases.split(",").map((inCase) => `${preposition}:${inCase}`);
      return [part, ranked(readings.map((reading) => [reading, seen.get(reading) ?? 0]))[0][0]];
    }),
  );
}

/** Whether a phrase mostly shows no case, and the verb has the same preposition more often with another. */
function isGuessedCase({ cues, parts }: Evidence, part: string): boolean {
  if (!part.includes(":")) return false;
  const { unshown, all } = cues.get(part.slice(1));
  const start = part.slice(0, part.indexOf(":") + 1);
  const isRival = ([other, count]: [string, number]) => other.startsWith(start) && count > parts.get(part)!;
  return unshown > GUESSED * all && [...parts].some(isRival);
}

export class Judge {
  /** Whether the counts have the cues that the German models weigh. */
  readonly cued: boolean;
  private readonly known = new Map<string, Valency>();

  /** @param counts Repaired and settled. They need only hold the verbs that are judged. */
  constructor(
    readonly counts: Counts,
    readonly background: Background,
    private readonly weights: Weights = FITTED,
  ) {
    const { governed, all } = background.cues;
    this.cued = counts.settings.lang?.split(":", 1)[0] === "de" && governed > LABELLED * all;
  }

  /** @param leastRatio A preposition that is not so many times commoner than with other verbs is an adjunct after all. */
  valency(verb: string, leastRatio = 0): Valency {
    if (leastRatio > 0) return this.judged(verb, leastRatio);
    return this.known.get(verb) ?? this.known.set(verb, this.judged(verb, 0)).get(verb)!;
  }

  private judged(verb: string, leastRatio: number): Valency {
    const { cases, expressions, evidence } = this.evidence(verb);
    const schemes = [...evidence].map(([name, own]) => {
      const slot = expressions.find((expression) => expression.name === name)?.slot;
      const fixed = slot && [...own.parts.keys()].find((part) => slotOfPart(part) === slot);
      return [name, this.scheme(own, fixed, leastRatio)] as const;
    });
    return { cases, expressions, schemes: new Map(schemes) };
  }

  /** The marks of the phrases in a verb's frames. */
  prepositions(verb: string): string[] {
    return prepositionsOf(this.valency(verb));
  }

  /** What is known of a verb's plain uses, under "", and of each of its expressions. */
  evidence(verb: string) {
    const { counts, background } = this;
    const found = background.expressions.get(verb) ?? [];
    // A phrase is more telling than the object beside it: `stellt Geld zur Verfügung`.
    const expressions = found.toSorted((a, b) => Number(a.slot === "object") - Number(b.slot === "object"));
    const split = usesByExpression(counts, verb, expressions);
    const cases = openCases(split.values());
    const cues = cuesOf(counts, verb);
    const evidence = new Map<string, Evidence>();
    for (const [name, own] of split) {
      const uses = [...own].map(([signature, use]) => ({
        count: use.count,
        clear: use.clear,
        parts: partsIn(signature, { cases }),
        slots: slotsIn(signature),
      }));
      const parts = new Map<string, number>();
      for (const use of uses) for (const part of use.parts) parts.set(part, (parts.get(part) ?? 0) + use.count);
      const clauses = clausesIn(own);
      if (clauses > 0) evidence.set(name, { clauses, parts, cues, background, uses });
    }
    return { cases, expressions, evidence };
  }

  private scheme(evidence: Evidence, fixed: string | undefined, leastRatio: number): Scheme {
    const complements = this.complements(evidence, fixed);
    for (const [part, count] of leastRatio > 0 ? evidence.parts : []) {
      const ratio = lowerBound(count, evidence.clauses) / chanceRate(evidence, part);
      if (isPrepositionPart(part) && part !== fixed && ratio < leastRatio) complements.delete(part);
    }
    return { complements, fixed, frames: judgeFrames({ ...evidence, complements, fixed }) };
  }

  /** The complements that the models list, with their probabilities. */
  private selected(evidence: Evidence, inExpression: boolean): Map<string, number> {
    const selected = new Map<string, number>();
    for (const [part, count] of evidence.parts) {
      // The correlate of a prepositional object is judged with its preposition.
      if (part === "n" || part.startsWith("+d") || count <= 0) continue;
      if (isPrepositionPart(part) && count < LEAST_PHRASE_SHARE * evidence.clauses) continue;
      // Cues are counted by verb, so they say little about one of its expressions.
      const model = modelOf(part, this.cued && !inExpression);
      const probability = probabilityOf(evidence, part, this.weights[model]);
      const least = inExpression ? LISTED_IN_EXPRESSION : part === "g" ? LISTED_GENITIVE : LISTED[model];
      // A rare verb cannot prove much, but a slot that a third of its clauses have is no error.
      const usual = !isPrepositionPart(part) && count > evidence.clauses / 3;
      if (probability >= least || usual) selected.set(part, probability);
    }
    return selected;
  }

  private complements(evidence: Evidence, fixed: string | undefined): Map<string, Complement> {
    const conventions = conventionsOf(this.counts.settings.lang);
    const selected = this.selected(evidence, fixed !== undefined);
    const found = fixed ? new Map<string, Complement>() : localPhrases(evidence, selected, conventions);
    for (const [part, confidence] of selected) {
      const role = isPrepositionPart(part) ? roleOf(evidence, part, conventions, this.cued) : undefined;
      if (!found.has(part) && !(fixed && role === "place")) found.set(part, { confidence, role });
    }
    for (const part of found.keys()) if (isGuessedCase(evidence, part)) found.delete(part);
    if (fixed) found.set(fixed, { confidence: 1, role: isPrepositionPart(fixed) ? "object" : undefined });
    const claim = ([part, { role, confidence }]: [string, Complement]) =>
      role === "object" ? 1 + confidence : evidence.parts.get(part)! / (evidence.clauses + 1);
    return new Map([...found].sort((a, b) => claim(b) - claim(a)));
  }
}
