// A label scheme for trees whose heads are content words, as in UD. An input is recognised by its labels, or you can
// give `--scheme plain`. Where auxiliaries and prepositions are the heads, start from `functionHeadFinder`.
import { contentHeadFinder, defineScheme } from "verbclass";

const USES = new Map([
  ["top", "none"],
  ["sbj", "subject"],
  ["do", "object"],
  ["io", "indirect"],
  ["pp", "oblique"],
  ["adp", "adposition"],
  ["other", "none"],
]);

export default defineScheme({
  name: "plain",
  summary: "Seven labels for subjects, objects and prepositional phrases",
  labels: [...USES.keys()],
  create: () => contentHeadFinder((label) => ({ use: USES.get(label) ?? "none" })),
});
