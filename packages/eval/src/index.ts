import { classificationOf, defineEvaluator, type Plugin, VerbclassError } from "@verbclass/core";
import { pairScores } from "./pairs.ts";

export * from "./gold.ts";
export * from "./pairs.ts";

const gold = defineEvaluator({
  name: "gold",
  summary: "Agreement with a gold standard",
  create: () => (task) => {
    if (!task.gold) throw new VerbclassError("there is no gold standard", "Name one with --gold");
    return pairScores(classificationOf(task.classes), task.gold);
  },
});

export const evalPlugins: Plugin[] = [gold];
