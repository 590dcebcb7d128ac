// An evaluator returns scores by name. Choose it with `eval --measure coverage --gold FILE`.
import { defineEvaluator, VerbclassError } from "verbclass";

export default defineEvaluator({
  name: "coverage",
  summary: "The percentage of gold verbs that are in a class",
  create:
    () =>
    ({ classes, gold }) => {
      if (!gold) throw new VerbclassError("coverage needs a gold standard", "Name one with --gold");
      const found = classes.members.filter((member) => member.class !== null && gold.has(member.verb));
      return { coverage: (100 * found.length) / gold.size };
    },
});
