// A clause transform, chosen with `--transform passives`. It sees no tree, so it applies to a store as well. It returns
// the clause, a changed copy, or nothing to drop it. After changing slots, get new frames from `tools.frames(clause)`.
import { defineTransform } from "verbclass";

export default defineTransform({
  name: "passives",
  summary: "Makes the passive uses of a verb a verb of their own",
  create: () => (clause) => (clause.voice === "passive" ? { ...clause, verb: `${clause.verb}+pass` } : clause),
});
