import { sizesEvaluator } from "./groups.ts";
import { judgementsEvaluator } from "./judgements.ts";
import { thesaurusEvaluator } from "./thesaurus.ts";
import { wordnetEvaluator } from "./wordnet.ts";

export { hasJudgementColumn, holdsJudgements } from "./judgements.ts";

/** The evaluations of Sass 2007, which need no gold standard. */
export const coherenceEvaluators = [sizesEvaluator, thesaurusEvaluator, wordnetEvaluator, judgementsEvaluator];
