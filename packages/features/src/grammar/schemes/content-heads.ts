import type { Predicate, PredicateFinder, Role, Token } from "@verbclass/core";
import { coordinate } from "./coordination.ts";
import { perLabel } from "./per-label.ts";
import { addDependent, emptyPredicate, inVerbOrder, LONGEST_CHAIN } from "./predicates.ts";
import { verbTag } from "./stts.ts";

/** What a label makes of a dependent. `passive` says that the label marks its clause as a passive. */
export interface LabelUse {
  use: Role | "auxiliary" | "copula" | "particle" | "marker" | "conjunct" | "adposition" | "modifier" | "none";
  passive?: boolean;
}

/** Finds predicates in UD-like trees, where content words are heads. */
export function contentHeadFinder(describe: (label: string) => LabelUse): PredicateFinder {
  const useOf = perLabel(describe);
  /** By token: the predicate whose top it is, or the last one so far that is coordinated to that. */
  const owners: (Predicate | undefined)[] = [];

  function childUsedAs(token: Token, use: LabelUse["use"]): Token | undefined {
    let child = token.firstChild;
    while (child && useOf(child).use !== use) child = child.nextSibling;
    return child;
  }

  /** The verb of the clause that a token heads: itself, or its copula. */
  function verbOf(top: Token): Token | undefined {
    return verbTag(top.tag).verb ? top : childUsedAs(top, "copula");
  }

  function attach(predicate: Predicate, child: Token): void {
    const { use, passive } = useOf(child);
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
      case "subjectClause": {
        const verb = verbOf(child);
        if (verb) return void addDependent(predicate, use, verb);
        return void addDependent(
          predicate,
          use === "clause" ? "predicative" : "subject",
          child,
          childUsedAs(child, "adposition"),
        );
      }
      case "modifier":
        // UD 1 calls a verb's obliques nmod; under a noun with a copula they belong to the noun.
        if (predicate.verb === predicate.top)
          addDependent(predicate, "oblique", child, childUsedAs(child, "adposition"));
        return;
      case "conjunct":
      case "adposition":
      case "none":
        return;
      default: {
        const adposition = childUsedAs(child, "adposition");
        const oblique = adposition && (use === "object" || use === "indirect" || use === "adverb");
        addDependent(predicate, oblique ? "oblique" : use, child, adposition);
      }
    }
  }

  return (sentence) => {
    const predicates: Predicate[] = [];
    for (let index = 0; index < sentence.length; index++) {
      const top = sentence.at(index);
      const verb = verbOf(top);
      owners[index] = undefined;
      if (!verb) continue;
      const { use } = useOf(top);
      const functional = use === "auxiliary" || use === "copula" || use === "particle" || use === "adposition";
      if (functional || top.label.startsWith("amod")) continue;
      const predicate = emptyPredicate(verb, top);
      if (verb !== top) addDependent(predicate, "predicative", top, childUsedAs(top, "adposition"));
      for (let child = top.firstChild; child; child = child.nextSibling) attach(predicate, child);
      const earlier = use === "conjunct" && top.head && top.head.index < index ? owners[top.head.index] : undefined;
      if (earlier) {
        coordinate(predicate, earlier, verbTag(verb.tag).form === "finite");
        owners[top.head!.index] = predicate;
      }
      owners[index] = predicate;
      predicates.push(predicate);
    }
    return inVerbOrder(predicates);
  };
}
