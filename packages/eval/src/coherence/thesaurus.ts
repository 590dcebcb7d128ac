import { type Classes, defineEvaluator, type Scores, VerbclassError, verbsByMainClass } from "@verbclass/core";
import { percent } from "../measures/ratios.ts";
import { BASELINE_RUNS, type Groups, withBaselines } from "./groups.ts";
import { readThesaurus, type Synonyms } from "./thesaurus-file.ts";

/** In percent: the pairs within classes that are synonyms, and the classes with such a pair (Sass 2007, section 3.2). */
function synonymShares(groups: Groups, synonyms: Synonyms) {
  let [pairs, listed, classes, confirmed] = [0, 0, 0, 0];
  for (const group of groups.filter(({ length }) => length > 1)) {
    const members = new Set(group);
    let own = 0;
    for (const verb of group) for (const other of synonyms.get(verb) ?? []) if (members.has(other)) own++;
    pairs += group.length * (group.length - 1);
    listed += own;
    classes++;
    if (own > 0) confirmed++;
  }
  return { synonymPairs: percent(listed, pairs), synonymClasses: percent(confirmed, classes) };
}

/** Two clusterings on the verbs that both assign. */
function compare(ours: Classes, theirs: Classes, synonyms: Synonyms): Scores {
  const assigned = ({ members }: Classes) => members.flatMap((member) => (member.class === null ? [] : [member.verb]));
  const others = new Set(assigned(theirs));
  const shared = new Set(assigned(ours).filter((verb) => others.has(verb)));
  const share = ({ members }: Classes) => {
    const groups = verbsByMainClass({ members: members.filter(({ verb }) => shared.has(verb)) });
    return synonymShares([...groups.values()], synonyms).synonymPairs;
  };
  return { sharedVerbs: shared.size, sharedSynonymPairs: share(ours), otherSynonymPairs: share(theirs) };
}

export const thesaurusEvaluator = defineEvaluator({
  name: "thesaurus",
  summary: "How many pairs and classes a synonym dictionary confirms, with a random baseline",
  options: { runs: BASELINE_RUNS },
  create:
    ({ runs }, { seed }) =>
    async ({ classes, thesaurus, against }) => {
      if (thesaurus === undefined) throw new VerbclassError("there is no thesaurus", "Name one with --thesaurus");
      const groups = [...verbsByMainClass(classes).values()];
      const verbs = new Set(groups.flat());
      const synonyms = await readThesaurus(thesaurus, verbs);
      if (synonyms.size === 0) {
        throw new VerbclassError("the thesaurus has none of the verbs", "Check its language", { file: thesaurus });
      }
      return {
        ...withBaselines(groups, (some) => synonymShares(some, synonyms), runs, seed),
        verbsNotInThesaurus: verbs.size - synonyms.size,
        ...(against && compare(classes, against, synonyms)),
      };
    },
});
