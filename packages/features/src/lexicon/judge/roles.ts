// Finds the verbs that demand a phrase of direction or place, but not one preposition: `legen`, `wohnen`.
import { sumOf } from "@verbclass/core";
import type { Conventions } from "../conventions.ts";
import { chanceRate, type Evidence, figureOf } from "./complements.ts";
import { logistic, lowerBound } from "./rates.ts";

export type Role = "object" | "direction" | "place";

/**
 * The least shares of a verb's clauses that have such a phrase, beyond what any verb has: with any preposition, with
 * others than the commonest, and with those that can only be local.
 */
const DEMANDED = {
  direction: { any: 0.13, varied: 0.07, plain: 0.04 },
  place: { any: 0.22, varied: 0.06, plain: 0 },
};
/** A preposition is listed if it has this share of the clauses, and is so many times commoner than with other verbs. */
const LISTED = { share: 0.025, ratio: 2 };
const STEEPNESS = 3;

function demanded(evidence: Evidence, role: "direction" | "place", plain: Iterable<string>, others: Iterable<string>) {
  const seen = (marks: Iterable<string>) =>
    [...marks].map((mark) => `.${mark}`).filter((part) => evidence.parts.has(part));
  const rateOf = (part: string) => lowerBound(evidence.parts.get(part)!, evidence.clauses);
  const excessOf = (part: string) => Math.max(0, rateOf(part) - chanceRate(evidence, part));
  const parts = seen([...plain, ...others]);
  const excesses = parts.map(excessOf);
  const [any, least] = [sumOf(excesses), DEMANDED[role]];
  if (any < least.any || any - Math.max(...excesses) < least.varied) return [];
  if (sumOf(seen(plain).map(excessOf)) < least.plain) return [];
  const confidence = logistic(STEEPNESS * Math.log(any / least.any));
  const isListed = (part: string) => rateOf(part) >= Math.max(LISTED.share, LISTED.ratio * chanceRate(evidence, part));
  return parts.filter(isListed).map((part) => [part, { role, confidence }] as const);
}

/** The shares of a phrase that the parser calls an object, above which it is one and below which it is none. */
const GOVERNED = { mostly: 0.4, hardly: 0.1 };
/** A phrase whose odds of being filled by a name are so much higher than usual, as a logarithm, says where. */
const NAMES_PLACES = 0.3;

function governedShare({ cues }: Evidence, part: string): number {
  const { governed, all } = cues.get(part.slice(1));
  return governed / (all || 1);
}

/**
 * The phrases that stand for a direction or place which the verb demands.
 * @param selected The verb's complements. The clauses with a sure object among them are another use: `es geht um`.
 */
export function localPhrases(evidence: Evidence, selected: ReadonlyMap<string, number>, conventions: Conventions) {
  const { goals, paths, places } = conventions;
  const objects = [...selected.keys()].filter(
    (part) => part[0] === "." && governedShare(evidence, part) > GOVERNED.mostly,
  );
  const parts = new Map([...evidence.parts].filter(([part]) => !objects.includes(part)));
  const taken = sumOf(objects.map((part) => evidence.parts.get(part)!));
  const rest = { ...evidence, parts, clauses: evidence.clauses - Math.min(taken, evidence.clauses / 3) };
  return new Map<string, { role: Role | undefined; confidence: number }>([
    ...demanded(rest, "place", places, []),
    ...demanded(rest, "direction", goals, paths),
  ]);
}

/**
 * The role of a preposition that the verb has by itself. The commonest one of place may still just say where.
 * @param labelled Whether the parser labels prepositional objects.
 */
export function roleOf(evidence: Evidence, part: string, { inside }: Conventions, labelled: boolean): Role {
  if (part !== `.${inside}`) return "object";
  const saysWhere = labelled
    ? governedShare(evidence, part) < GOVERNED.hardly
    : figureOf("names", evidence, part) > NAMES_PLACES;
  return saysWhere ? "place" : "object";
}
