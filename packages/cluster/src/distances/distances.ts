// The distances of Schulte im Walde (2006, Table 2).
import { defineDistance, type Metric } from "@verbclass/core";
import { summedCosts } from "./summed-costs.ts";
import { minkowskiTerms, radiusTerms, skewTerms, squareTerms, sumOfTerms, type Terms } from "./terms.ts";

function metricOf(terms: Terms, root = 1): Metric {
  return { between: (x, y) => sumOfTerms(terms, x, y) ** (1 / root), costs: (ys) => summedCosts(terms, ys) };
}

const minkowski = defineDistance({
  name: "minkowski",
  summary: "Minkowski metric",
  symmetric: true,
  options: { q: { type: "number", default: 2, min: 1, max: 20, summary: "The exponent" } },
  create: ({ q }) => metricOf(minkowskiTerms(q), q),
});

const manhattan = defineDistance({
  name: "manhattan",
  summary: "Manhattan distance",
  symmetric: true,
  create: () => metricOf(minkowskiTerms(1)),
});

const euclidean = defineDistance({
  name: "euclidean",
  summary: "Euclidean distance",
  symmetric: true,
  create: () => metricOf(minkowskiTerms(2), 2),
});

/** The divergence D(x ‖ y) = Σ x·ln(x / y) of Kullback and Leibler (1951). */
const kl = defineDistance({
  name: "kl",
  summary: "Kullback-Leibler divergence",
  requires: "positive",
  quadratic: true,
  create: () => metricOf(skewTerms(1)),
});

/** The information radius D(x ‖ m) + D(y ‖ m), with m = (x + y) / 2 (Schulte im Walde 2006, Table 2). */
const irad = defineDistance({
  name: "irad",
  summary: "Information radius",
  requires: "probabilities",
  symmetric: true,
  quadratic: true,
  create: () => metricOf(radiusTerms()),
});

/** The skew divergence D(x ‖ w·y + (1 − w)·x) of Lee (2001). Mixing in some of x keeps it finite where y has zeros. */
const skew = defineDistance({
  name: "skew",
  summary: "Skew divergence",
  requires: "probabilities",
  quadratic: true,
  options: {
    weight: { type: "number", default: 0.9, min: 0.001, max: 0.999, summary: "The share of the second distribution" },
  },
  create: ({ weight }) => metricOf(skewTerms(weight)),
});

/**
 * For vectors of length 1, 1 − cos(x, y) = |x − y|² / 2, so the cosine shares the fast code of the Euclidean distance.
 */
const cosine = defineDistance({
  name: "cosine",
  summary: "One minus the cosine",
  requires: "directions",
  symmetric: true,
  quadratic: true,
  create() {
    const { between, costs } = metricOf(squareTerms(0.5));
    const direction = (x: Float64Array) => {
      const length = Math.sqrt(x.reduce((sum, value) => sum + value * value, 0)) || 1;
      return x.map((value) => value / length);
    };
    return { between: (x, y) => between(direction(x), direction(y)), costs };
  },
});

export const distances = [minkowski, manhattan, euclidean, kl, irad, skew, cosine];
