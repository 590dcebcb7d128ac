// A distance between two verbs' vectors, chosen with `--distance chebyshev`.
import { defineDistance } from "verbclass";

export default defineDistance({
  name: "chebyshev",
  summary: "The largest difference in any one feature",
  symmetric: true,
  create: () => ({
    between: (x, y) => x.reduce((most, value, at) => Math.max(most, Math.abs(value - y[at])), 0),
  }),
});
