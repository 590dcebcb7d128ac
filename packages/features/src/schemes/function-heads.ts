import type { Predicate, PredicateFinder, Role, Token } from "@verbclass/core";
import { coordinate, emptyPredicate, LONGEST_CHAIN } from "./coordination.ts";
import { verbTag } from "./stts.ts";

/** The labels of a scheme in which auxiliaries head their verbs and prepositions their nouns. */
export interface FunctionHeadLabels {
  /** The role of each label that attaches an argument or modifier to a verb, with the case that it states. */
  roles: ReadonlyMap<string, { role: Role; case?: string }>;
  /** From an auxiliary to its verb. */
  chain: readonly string[];
  particle: string;
  /** Complementisers and `zu`. */
  markers: readonly string[];
  /** From a preposition to its noun, among others. */
  noun: string;
  /** From a verb to a later conjunct, or to the conjunction above it. */
  coordination: readonly string[];
  /** From a correlate such as `es` to the clause that it stands for. */
  correlate: string;
}

function isAdposition({ xpos, upos }: Token): boolean {
  return xpos ? xpos === "APPR" || xpos === "APPRART" || xpos === "APPO" : upos === "ADP";
}

function isNominal({ xpos, upos }: Token): boolean {
  return xpos === "NN" || xpos === "NE" || upos === "NOUN" || upos === "PROPN" || upos === "PRON";
}

/** Finds predicates in TIGER-like trees. */
export function functionHeadFinder(labels: FunctionHeadLabels): PredicateFinder {
  /** By token: the predicate whose chain it is part of. */
  const owners: (Predicate | undefined)[] = [];

  /** The verb that an auxiliary governs. Without one, the auxiliary is the main verb. */
  function governed(token: Token): Token | undefined {
    if (!verbTag(token.tag).auxiliary) return undefined;
    for (let child = token.firstChild; child; child = child.nextSibling) {
      if (!labels.chain.includes(child.label)) continue;
      const { verb, form } = verbTag(child.tag);
      const predicative = labels.roles.get(child.label)?.role === "predicative";
      if (verb && (predicative ? form === "participle" : form !== "finite")) return child;
    }
    return undefined;
  }

  function mainVerb(top: Token): Token {
    let verb = top;
    for (let depth = 0, next = governed(verb); next && depth < LONGEST_CHAIN; depth++, next = governed(verb))
      verb = next;
    return verb;
  }

  function nounOf(adposition: Token): Token | undefined {
    let other: Token | undefined;
    for (let child = adposition.firstChild; child; child = child.nextSibling) {
      if (child.label !== labels.noun) continue;
      if (child.xpos !== "ART" && isNominal(child)) return child;
      other = child;
    }
    return other;
  }

  function attach(predicate: Predicate, child: Token): void {
    const { label } = child;
    const stated = labels.roles.get(label);
    if (!stated) {
      if (label === labels.particle) predicate.particles.push(child);
      else if (labels.markers.includes(label)) predicate.markers.push(child);
      return;
    }
    const add = (role: Role, head: Token, adposition?: Token) =>
      void predicate.dependents.push({ role, head, adposition, case: stated.case });
    const { role } = stated;
    if (isAdposition(child))
      return void add(role === "agent" || role === "predicative" ? role : "oblique", nounOf(child) ?? child, child);
    if (verbTag(child.tag).verb) {
      if (role === "subject") add("subjectClause", mainVerb(child));
      else if (role === "clause" || role === "object") add("clause", mainVerb(child));
      else if (role === "predicative") add(role, child);
      return;
    }
    const extraposed = role === "subject" || role === "object" ? child.child(labels.correlate) : undefined;
    if (extraposed && verbTag(extraposed.tag).verb) {
      if (role === "subject") add("expletive", child);
      add(role === "subject" ? "subjectClause" : "clause", mainVerb(extraposed));
    } else if (role === "adverb") add(isNominal(child) ? "oblique" : role, child);
    else if (role !== "clause") add(role, child);
  }

  function collect(top: Token): Predicate {
    const predicate = emptyPredicate(top, top);
    for (let link: Token | undefined = top; link; ) {
      const next: Token | undefined = predicate.auxiliaries.length < LONGEST_CHAIN ? governed(link) : undefined;
      owners[link.index] = predicate;
      for (let child = link.firstChild; child; child = child.nextSibling) if (child !== next) attach(predicate, child);
      if (next) predicate.auxiliaries.push(link);
      else predicate.verb = link;
      link = next;
    }
    return predicate;
  }

  function earlierConjunct(top: Token): Predicate | undefined {
    if (!labels.coordination.includes(top.label)) return undefined;
    const { head } = top;
    const conjunct = head && !verbTag(head.tag).verb && labels.coordination.includes(head.label) ? head.head : head;
    return conjunct && owners[conjunct.index];
  }

  return (sentence) => {
    const predicates: Predicate[] = [];
    for (let index = 0; index < sentence.length; index++) owners[index] = undefined;
    for (let index = 0; index < sentence.length; index++) {
      const token = sentence.at(index);
      if (!verbTag(token.tag).verb || token.label === labels.particle) continue;
      const { head } = token;
      if (!head || !labels.chain.includes(token.label) || governed(head) !== token) predicates.push(collect(token));
    }
    if (predicates.length === 1) return predicates;
    for (const predicate of predicates) {
      const earlier = earlierConjunct(predicate.top);
      if (earlier) coordinate(predicate, earlier, verbTag(predicate.top.tag).form === "finite");
    }
    return predicates.sort((a, b) => a.verb.index - b.verb.index);
  };
}
