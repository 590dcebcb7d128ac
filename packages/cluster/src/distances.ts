import { defineDistance } from "@verbclass/core";

/** Lee 2001, as in Schulte im Walde 2006, table 2: D(x ‖ w·y + (1 − w)·x). */
const skew = defineDistance({
  name: "skew",
  summary: "Skew divergence",
  requires: "probabilities",
  options: {
    weight: { type: "number", default: 0.9, min: 0, max: 0.999, summary: "The share of the second distribution" },
  },
  create: ({ weight }) => ({
    between: (x, y) =>
      x.reduce((sum, p, at) => (p > 0 ? sum + p * Math.log(p / (weight * y[at]! + (1 - weight) * p)) : sum), 0),
  }),
});

const euclidean = defineDistance({
  name: "euclidean",
  summary: "Euclidean distance",
  create: () => ({ between: (x, y) => Math.sqrt(x.reduce((sum, value, at) => sum + (value - y[at]!) ** 2, 0)) }),
});

export const distances = [skew, euclidean];
