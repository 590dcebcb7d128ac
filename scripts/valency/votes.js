// Fits the judge's weights to the votes of three German dictionaries, and scores the lexicon against them.
import { readFileSync } from "node:fs";
import { entryOf, figureOf, frameParts, judgeOf } from "verbclass";

/** Verbs seen this often are fitted to and scored. */
const FREQUENT = 200;
const FOLDS = 5;
/** A preposition in a smaller share of a verb's clauses is never listed, and would only swamp the fit. */
const LEAST_SHARE = 0.008;
const SLOTS = { a: "accusative", d: "dative", r: "reflexive" };

/** By verb, then by complement. */
export function readVotes(path) {
  const votes = new Map();
  for (const line of readFileSync(path, "utf8").trim().split("\n").slice(1)) {
    const [verb, complement, count] = line.split("\t");
    votes.set(verb, (votes.get(verb) ?? new Map()).set(complement, Number(count)));
  }
  return votes;
}

const prepositionOf = (part) => part.slice(1).split(":")[0];

/** Each complement of a verb that the dictionaries agree on. Of a preposition's cases, the likeliest stands for it. */
function casesOf(judge, verb, votes) {
  const evidence = judge.evidence(verb).evidence.get("");
  const parts = new Map(Object.entries(SLOTS).map(([part, name]) => [name, part]));
  const claim = (part) => figureOf("rate", evidence, part) + figureOf("governed", evidence, part);
  for (const [part, count] of evidence.parts) {
    if (!part.startsWith(".") || part.includes(",") || count < LEAST_SHARE * evidence.clauses) continue;
    const rival = parts.get(prepositionOf(part));
    if (!rival || claim(part) > claim(rival)) parts.set(prepositionOf(part), part);
  }
  return [...parts]
    .filter(([name]) => votes.get(name) !== 1)
    .map(([name, part]) => ({ evidence, part, listed: votes.get(name) > 1 }));
}

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);

/** Solves a positive definite system by Gauss-Jordan elimination. Each row ends with its right-hand side. */
function solve(rows) {
  for (const [pivot, pivotRow] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivotRow)) {
      const factor = row[pivot] / pivotRow[pivot];
      for (const column of row.keys()) row[column] -= factor * pivotRow[column];
    }
  }
  return rows.map((row, place) => row.at(-1) / row[place]);
}

/** Logistic regression by Newton's method, with a standard normal prior on all weights but the bias. */
function regress(names, cases) {
  const figures = cases.map(({ evidence, part }) => names.map((name) => figureOf(name, evidence, part)));
  const priors = names.map((name) => (name === "bias" ? 0.001 : 1));
  let weights = names.map(() => 0);
  for (let step = 0; step < 12; step++) {
    const rows = priors.map((prior, at) => [
      ...priors.map((_, other) => (other === at ? prior : 0)),
      -prior * weights[at],
    ]);
    for (const [place, values] of figures.entries()) {
      const chance = 1 / (1 + Math.exp(-dot(values, weights)));
      for (const [at, row] of rows.entries()) {
        for (let other = 0; other < values.length; other++)
          row[other] += chance * (1 - chance) * values[at] * values[other];
        row[values.length] += (Number(cases[place].listed) - chance) * values[at];
      }
    }
    const steps = solve(rows);
    weights = weights.map((weight, at) => weight + steps[at]);
  }
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at].toFixed(2))]));
}

const isPhrase = (part) => part.startsWith(".");
const FITTED_ON = {
  accusative: (part) => part === "a",
  dative: (part) => part === "d",
  reflexive: (part) => part === "r",
  preposition: isPhrase,
  anySlot: (part) => !isPhrase(part),
  anyPhrase: isPhrase,
};

function fit(models, cases) {
  const weightsOf = (model) =>
    regress(
      Object.keys(models[model]),
      cases.filter(({ part }) => FITTED_ON[model](part)),
    );
  return Object.fromEntries(Object.keys(models).map((model) => [model, weightsOf(model)]));
}

/** What the plain rows of an entry claim, in the terms of the votes. Directions and places are no objects. */
function claimsOf(rows) {
  const claims = new Set();
  for (const { frame, role = "" } of rows.filter((row) => !row.expression)) {
    const parts = frameParts(frame);
    for (const part of parts) if (SLOTS[part]) claims.add(SLOTS[part]);
    for (const [at, part] of parts.filter(isPhrase).entries())
      if (role.split(",")[at] === "object") claims.add(prepositionOf(part));
  }
  return claims;
}

/** @param entries Pairs of a verb and its rows. */
export function score(entries, votes) {
  const kinds = ["no accusative", "dative", "reflexive", "prepositional object"];
  const tallies = new Map(kinds.map((kind) => [kind, { right: [], wrong: [], missed: [] }]));
  for (const [verb, rows] of entries) {
    const [claims, own] = [claimsOf(rows), votes.get(verb)];
    for (const name of new Set([...Object.values(SLOTS), ...claims, ...own.keys()])) {
      if (own.get(name) === 1 || name === "genitive" || name === "none") continue;
      const negated = name === "accusative";
      const [claimed, listed] = [claims.has(name) !== negated, own.get(name) > 1 !== negated];
      const tally = tallies.get(negated ? kinds[0] : name) ?? tallies.get(kinds[3]);
      if (claimed || listed) tally[claimed && listed ? "right" : claimed ? "wrong" : "missed"].push(`${verb} ${name}`);
    }
  }
  return tallies;
}

/**
 * Fits on all verbs, and writes each verb's entry with weights that were fitted without it.
 * @param models Says which figures each model weighs.
 */
export async function crossValidate(study, votes, models) {
  const judge = await judgeOf(study);
  const frequencies = judge.counts.frequencies();
  const verbs = [...votes.keys()].filter((verb) => frequencies.get(verb) >= FREQUENT);
  const cases = verbs.map((verb) => casesOf(judge, verb, votes.get(verb)));
  const entries = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const isHeldOut = (_, place) => place % FOLDS === fold;
    const weights = fit(models, cases.filter((own, place) => !isHeldOut(own, place)).flat());
    const trial = await judgeOf(study, undefined, weights);
    for (const verb of verbs.filter(isHeldOut)) entries.push([verb, entryOf(trial, verb).rows]);
  }
  return { weights: fit(models, cases.flat()), entries };
}
