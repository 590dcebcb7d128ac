import type { Predicate, PredicateFinder, Role, Token } from "@verbclass/core";
import { coordinate } from "./coordination.ts";
import { perLabel } from "./per-label.ts";
import { addDependent, emptyPredicate, inVerbOrder, LONGEST_CHAIN } from "./predicates.ts";
import { isVerb, lightVerbUnder, verbFormOf } from "./verb-forms.ts";

/** What a label makes of a dependent. */
export interface LabelUse {
  /**
   * Besides the roles: a `part` belongs to a name or fixed expression, and a `compound` forms one word or predicate
   * with its head. An `attribute` heads a clause only if it has a subject or object.
   */
  use:
    | Role
    | "auxiliary"
    | "copula"
    | "particle"
    | "marker"
    | "conjunct"
    | "adposition"
    | "modifier"
    | "part"
    | "compound"
    | "attribute"
    | "none";
  /** The label marks its clause as a passive. */
  passive?: boolean;
  /** The label makes its dependent a core argument, so an adposition on it is a mere case marker. */
  core?: boolean;
  /** The label makes its dependent a full clause, even one without a verb. */
  clausal?: boolean;
}

type Use = LabelUse["use"];

/** A verb that is used in one of these ways is a function word, and heads no clause. */
const FUNCTION_USES = new Set<Use>(["auxiliary", "copula", "particle", "adposition", "marker", "part", "compound"]);

/** Finds predicates in UD-like trees, where content words are heads. */
export function contentHeadFinder(describe: (label: string) => LabelUse): PredicateFinder {
  const useOf = perLabel((label) => {
    const { use, passive = false, core = false, clausal = false } = describe(label);
    return { use, passive, core, clausal, functional: FUNCTION_USES.has(use) };
  });
  /** By token: the predicate whose top it is, or the last one so far that is coordinated to that. */
  const owners: (Predicate | undefined)[] = [];

  function childUsedAs(token: Token, use: Use): Token | undefined {
    let child = token.firstChild;
    while (child && useOf(child).use !== use) child = child.nextSibling;
    return child;
  }

  /**
   * The word that stands for the verb in the clause that a token heads. That is the token itself if it is a verb, has
   * a light verb under it, or is a participle with a passive auxiliary. Otherwise it is the token's copula.
   */
  function verbOf(top: Token): Token | undefined {
    if (isVerb(top)) return top;
    for (let child = top.firstChild; child; child = child.nextSibling) {
      const { use, passive } = useOf(child);
      if (use === "copula") return child;
      if (use === "compound" && isVerb(child)) return lightVerbUnder(top) ? top : childUsedAs(top, "copula");
      if (use === "auxiliary" && passive && verbFormOf(top.tag) === "participle") return top;
    }
    return undefined;
  }

  function attachClause(predicate: Predicate, role: "clause" | "subjectClause", child: Token): void {
    const verb = verbOf(child);
    // Many languages have clauses without a copula, and the Celtic treebanks tag infinitives as nouns.
    const verbalNoun = child.upos === "NOUN" && verbFormOf(child.tag) !== "unstated";
    if (verb || verbalNoun || useOf(child).clausal || (role === "subjectClause" && childUsedAs(child, "subject")))
      addDependent(predicate, role, verb ?? child);
    else
      addDependent(predicate, role === "clause" ? "predicative" : "subject", child, childUsedAs(child, "adposition"));
  }

  function attach(predicate: Predicate, child: Token): void {
    const { use, passive, core } = useOf(child);
    if (passive) predicate.passive = true;
    switch (use) {
      case "auxiliary":
      case "copula":
        if (child !== predicate.verb && predicate.auxiliaries.length < LONGEST_CHAIN) predicate.auxiliaries.push(child);
        return;
      case "particle":
        return void predicate.particles.push(child);
      case "marker":
        return void predicate.markers.push(child);
      case "clause":
      case "subjectClause":
        return void attachClause(predicate, use, child);
      case "modifier":
        // UD 1 calls a verb's obliques nmod; under a noun with a copula they belong to the noun.
        if (predicate.verb === predicate.top)
          addDependent(predicate, "oblique", child, childUsedAs(child, "adposition"));
        return;
      case "conjunct":
      case "adposition":
      case "part":
      case "compound":
      case "attribute":
      case "none":
        return;
      default: {
        const adposition = childUsedAs(child, "adposition");
        const oblique = adposition && !core && (use === "object" || use === "indirect" || use === "adverb");
        addDependent(predicate, oblique ? "oblique" : use, child, adposition);
      }
    }
  }

  /** The second verb of a compound or serial verb heads no clause, so the first takes the arguments that it lacks. */
  function adoptArguments(predicate: Predicate, second: Token): void {
    for (let child = second.firstChild; child; child = child.nextSibling) {
      const { use } = useOf(child);
      const single = use === "subject" || use === "object" || use === "indirect" || use === "clause";
      if (single ? !childUsedAs(predicate.top, use) : use === "oblique") attach(predicate, child);
    }
  }

  return (sentence) => {
    const predicates: Predicate[] = [];
    for (let index = 0; index < sentence.length; index++) {
      const top = sentence.at(index);
      const verb = verbOf(top);
      owners[index] = undefined;
      if (!verb) continue;
      const { use, functional } = useOf(top);
      if (functional) continue;
      if (use === "attribute" && !childUsedAs(top, "subject") && !childUsedAs(top, "object")) continue;
      const predicate = emptyPredicate(verb, top);
      if (verb !== top) addDependent(predicate, "predicative", top, childUsedAs(top, "adposition"));
      for (let child = top.firstChild; child; child = child.nextSibling) {
        attach(predicate, child);
        if (child.firstChild && useOf(child).functional && isVerb(child)) adoptArguments(predicate, child);
      }
      const earlier = use === "conjunct" && top.head && top.head.index < index ? owners[top.head.index] : undefined;
      if (earlier) {
        coordinate(predicate, earlier, verbFormOf(verb.tag) === "finite");
        owners[top.head!.index] = predicate;
      }
      owners[index] = predicate;
      predicates.push(predicate);
    }
    return inVerbOrder(predicates);
  };
}
