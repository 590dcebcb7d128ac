import { type Choice, classificationOf, createPlugin, type Scores, VerbclassError } from "@verbclass/core";
import { compareClasses, type GoldScores, readGold } from "@verbclass/eval";
import { loadWordnet } from "@verbclass/features";
import { type CommonOptions, createContext } from "./context.ts";
import { type Given, load } from "./load.ts";

export interface EvaluateOptions extends CommonOptions {
  /** A table of verbs and their classes, or the name of a built-in gold standard. */
  gold?: string | undefined;
  /** A MyThes or OpenThesaurus file. */
  thesaurus?: string | undefined;
  /** A filled judgement sheet. */
  judgements?: string | undefined;
  /** The evaluators to run; by default those whose resource is given. */
  measure?: readonly Choice[] | undefined;
  /** Other classes, to test whether PairF differs from theirs. */
  against?: Given | undefined;
}

function usualMeasures({ gold, thesaurus, wordnet, judgements }: EvaluateOptions): Choice[] {
  const resources = { gold, thesaurus, wordnet: wordnet?.[0], judgements };
  const given = Object.entries(resources).flatMap(([name, path]) => (path === undefined ? [] : [name]));
  if (given.length > 0) return gold === undefined ? ["sizes", ...given] : given;
  throw new VerbclassError(
    "there is no gold standard",
    "Name one with --gold, or use --thesaurus, --wordnet or --judgements",
  );
}

/** Scores classes, or any table of verbs and classes. */
export function evaluate(
  given: Given,
  options: EvaluateOptions & { gold: string; measure?: undefined },
): Promise<GoldScores & Scores>;
export function evaluate(given: Given, options: EvaluateOptions): Promise<Scores>;
export async function evaluate(given: Given, options: EvaluateOptions): Promise<Scores> {
  const context = await createContext(options);
  const gold = options.gold === undefined ? undefined : await readGold(options.gold);
  const classes = await load(given, ["classes"]);
  const against = options.against === undefined ? undefined : await load(options.against, ["classes"]);
  const { thesaurus, judgements } = options;
  if (against && !gold && thesaurus === undefined) {
    throw new VerbclassError("--against needs a gold standard or a thesaurus", "Name one with --gold or --thesaurus");
  }
  const wordnet = () => loadWordnet(context, "verb", classes.settings.lang);
  const scores: Scores = {};
  for (const choice of options.measure?.length ? options.measure : usualMeasures(options)) {
    Object.assign(
      scores,
      await createPlugin("evaluator", choice, context)({ classes, gold, against, thesaurus, judgements, wordnet }),
    );
  }
  if (!against || !gold) return scores;
  return { ...scores, ...compareClasses(classificationOf(classes), classificationOf(against), gold, context.seed) };
}
