import { childrenLike, compile, type Pattern } from "./patterns.ts";

/**
 * How the trees of one family of treebanks become dependencies. The steps are taken in the order of these fields, and
 * in each list the first rule that fits decides. Before `heads`, only words have a head word.
 */
export interface HeadRules {
  /** For messages. */
  name: string;
  /** The categories of its phrases and the tags of its words, by which its trees are recognised. */
  categories: string;
  tags: string;
  /** Leaves that are no words of the text. */
  empty?: Pattern;
  /** Tags to be replaced, for trees whose tags are not those that the other rules speak of. */
  retag?: readonly (readonly [word: Pattern, tag: string])[];
  /** Phrases whose children take their place. */
  dissolve?: Pattern;
  /** The children of one phrase that fit become a phrase of their own, with this label. */
  group?: readonly [members: Pattern, label: string];
  /** Where no trace says so: the phrases that were fronted from the next one, and the places they may come from. */
  gaps?: { filler: Pattern; through: Pattern; sites: readonly Pattern[] };
  /** For each kind of phrase, the children that may head it, best first. Of several the first wins, or the `last`. */
  heads: readonly (readonly [phrase: Pattern, ...choices: (Pattern | { last: Pattern })[]])[];
  /** The relation of a child that is no head, in a known label scheme. */
  relations: readonly (readonly [child: Pattern, relation: string, attachment?: Attachment])[];
  /** What the sentence is told about a word beyond its tag. */
  words?: readonly (readonly [word: Pattern, analysis: { xpos?: string; feats?: string; lemma?: string }])[];
}

/** A child depends on the head of its parent, unless it is `raised` to the phrase above, or given `to` a sibling. */
export type Attachment = "raised" | { to: Pattern };

/** The rules as functions. */
export function compileRules(rules: HeadRules) {
  const { name, categories, tags, empty = [], retag = [], dissolve = [], group, gaps, words = [] } = rules;
  return {
    name,
    isCategory: compile(categories),
    isTag: compile(tags),
    isEmpty: compile(empty),
    retag: retag.map(([word, tag]) => ({ fits: compile(word), tag })),
    dissolves: compile(dissolve),
    group: group && { fits: compile(group[0]), label: group[1] },
    gaps: gaps && { isFiller: compile(gaps.filler), enters: compile(gaps.through), sites: gaps.sites.map(compile) },
    heads: rules.heads.map(([phrase, ...choices]) => ({
      fits: compile(phrase),
      choices: choices.map((choice) => {
        const last = typeof choice === "object" && "last" in choice;
        return { last, fits: compile(last ? choice.last : choice) };
      }),
    })),
    relations: rules.relations.map(([child, relation, attachment]) => ({
      fits: compile(child),
      relation,
      raised: attachment === "raised",
      siblings: typeof attachment === "object" ? childrenLike(attachment.to) : undefined,
    })),
    words: words.map(([word, analysis]) => ({ fits: compile(word), analysis })),
  };
}

export type CompiledRules = ReturnType<typeof compileRules>;
