import {
  type Predicate,
  type PredicateFinder,
  perSymbol,
  type Role,
  type Sentence,
  type Tag,
  type Token,
} from "@verbclass/core";
import { coordinate } from "./coordination.ts";
import { perLabel } from "./per-label.ts";
import { addDependent, emptyPredicate, inVerbOrder, LONGEST_CHAIN } from "./predicates.ts";
import { verbTag } from "./stts.ts";

/** The labels of a scheme in which auxiliaries head their verbs and prepositions their nouns. */
export interface FunctionHeadLabels {
  /** The role of each label that attaches an argument or modifier to a verb, with the case that it states. */
  roles: ReadonlyMap<string, { role: Role; case?: string }>;
  /** From an auxiliary to its verb. */
  chain: string;
  particle: string;
  /** Complementisers and `zu`. */
  markers: readonly string[];
  /** From a preposition to its noun, among others. */
  noun: string;
  /** From a verb to a later conjunct, or to the conjunction above it. */
  coordination: readonly string[];
  /** From a correlate such as `es` to the clause that it stands for. */
  correlate?: string;
}

/** All that the finder asks about a label. */
interface LabelFacts {
  role: Role | undefined;
  case: string | undefined;
  link: "chain" | "particle" | "marker" | "noun" | "coordination" | "correlate" | undefined;
}

const wordClass = perSymbol(({ xpos, upos }: Tag) => {
  if (xpos ? xpos === "APPR" || xpos === "APPRART" || xpos === "APPO" : upos === "ADP") return "adposition";
  if (xpos === "PPER") return "personal";
  const nominal = xpos === "NN" || xpos === "NE" || upos === "NOUN" || upos === "PROPN" || upos === "PRON";
  return nominal && xpos !== "ART" ? "nominal" : "other";
});

/** A word that is tagged as a particle and stands where one would, although it is labelled an adverb. */
function isStrayParticle({ xpos, firstChild, index, head }: Token): boolean {
  return xpos === "PTKVZ" && !firstChild && head!.xpos === "VVFIN" && head!.index < index;
}

function factsOf(label: string, labels: FunctionHeadLabels): LabelFacts {
  const links = ["chain", "particle", "marker", "noun", "coordination", "correlate"] as const;
  const link = links.find((name) => [labels[name === "marker" ? "markers" : name]].flat().includes(label));
  return { role: labels.roles.get(label)?.role, case: labels.roles.get(label)?.case, link };
}

/** Finds predicates in TIGER-like trees. */
export function functionHeadFinder(labels: FunctionHeadLabels): PredicateFinder {
  const facts = perLabel((label) => factsOf(label, labels));
  /** Those of the current sentence, and after them stale ones. */
  const verbs: Token[] = [];
  let count = 0;
  /** By token: the verb that it governs as an auxiliary. */
  const governed: (Token | undefined)[] = [];
  /** By token: the predicate whose chain it is part of, or the last one so far that is coordinated to that. */
  const owners: (Predicate | undefined)[] = [];

  /** A verb with a subject, or with a complementiser such as `um`, starts a clause of its own. */
  function standsAlone(verb: Token): boolean {
    const finite = verbTag(verb.tag).form === "finite";
    for (let child = verb.firstChild; child; child = child.nextSibling) {
      const { role, link } = facts(child);
      if (finite && (role === "subject" || role === "expletive" || link === "marker")) return true;
      if (child.xpos === "KOUI") return true;
    }
    return false;
  }

  function hasZu(verb: Token): boolean {
    let child = verb.firstChild;
    while (child && child.xpos !== "PTKZU") child = child.nextSibling;
    return child !== undefined || verb.xpos === "VVIZU";
  }

  /** The verb that an auxiliary governs. Without one, the auxiliary is the main verb. */
  function findGoverned(auxiliary: Token): Token | undefined {
    let infinitive: Token | undefined;
    let complete = false;
    for (let child = auxiliary.firstChild; child; child = child.nextSibling) {
      const { role, link } = facts(child);
      const { verb, form } = verbTag(child.tag);
      if (role === "predicative" && form === "participle") return child;
      if (link === "particle" || role === "predicative") complete = true;
      if (link !== "chain" || !verb || standsAlone(child)) continue;
      if (!hasZu(child)) return child;
      infinitive ??= child;
    }
    // `hat vor, zu gehen` and `ist bereit, zu gehen` are clauses with a complement; `ist zu finden` is a chain.
    return complete ? undefined : infinitive;
  }

  function mainVerb(top: Token): Token {
    let verb = top;
    while (governed[verb.index]) verb = governed[verb.index]!;
    return verb;
  }

  function nounOf(adposition: Token): Token | undefined {
    let other: Token | undefined;
    for (let child = adposition.firstChild; child; child = child.nextSibling) {
      if (facts(child).link !== "noun") continue;
      if (wordClass(child.tag) === "nominal") return child;
      other = child;
    }
    return other;
  }

  /** The main verb of the clause that a correlate stands for. */
  function extraposed(correlate: Token): Token | undefined {
    const top = labels.correlate && correlate.firstChild ? correlate.child(labels.correlate) : undefined;
    return top && verbTag(top.tag).verb ? mainVerb(top) : undefined;
  }

  function attach(predicate: Predicate, child: Token): void {
    const { role, link, case: inCase } = facts(child);
    if (link === "particle") predicate.particles.push(child);
    if (link === "marker") predicate.markers.push(child);
    if (!role) return;
    if (role === "adverb" && predicate.particles.length === 0 && isStrayParticle(child)) {
      return void predicate.particles.push(child);
    }
    const kind = wordClass(child.tag);
    if (kind === "adposition") {
      const noun = nounOf(child);
      if (noun) addDependent(predicate, role === "agent" || role === "predicative" ? role : "oblique", noun, child);
    } else if (verbTag(child.tag).verb) {
      if (role === "subject") addDependent(predicate, "subjectClause", mainVerb(child));
      else if (role === "clause" || role === "object") addDependent(predicate, "clause", mainVerb(child));
      else if (role === "predicative") addDependent(predicate, role, mainVerb(child));
    } else if (kind === "personal" && (role === "subject" || role === "object" || role === "expletive")) {
      const clause = extraposed(child);
      if (!clause) return void addDependent(predicate, role, child, undefined, inCase);
      if (role !== "object") addDependent(predicate, "expletive", child);
      addDependent(predicate, role === "object" ? "clause" : "subjectClause", clause);
    } else if (role !== "clause") {
      addDependent(predicate, role === "adverb" && kind !== "other" ? "oblique" : role, child, undefined, inCase);
      const clause = child.xpos === "PROAV" || child.xpos === "PAV" ? extraposed(child) : undefined;
      if (clause) addDependent(predicate, "clause", clause);
    }
  }

  function collect(top: Token): Predicate {
    const predicate = emptyPredicate(top, top);
    for (let link: Token | undefined = top; link; link = governed[link.index]) {
      const next = governed[link.index];
      if (!next || predicate.auxiliaries.length < LONGEST_CHAIN) owners[link.index] = predicate;
      for (let child = link.firstChild; child; child = child.nextSibling) if (child !== next) attach(predicate, child);
      if (!next) predicate.verb = link;
      else if (predicate.auxiliaries.length < LONGEST_CHAIN) predicate.auxiliaries.push(link);
      // A participle as a predicative is a statal passive.
      if (next && facts(next).role === "predicative") predicate.passive = true;
    }
    return predicate;
  }

  function joinConjunct(predicate: Predicate): void {
    const { top } = predicate;
    const { head } = top;
    if (!head || facts(top).link !== "coordination") return;
    const conjunct = !verbTag(head.tag).verb && facts(head).link === "coordination" ? head.head : head;
    const earlier = conjunct && owners[conjunct.index];
    if (!earlier) return;
    coordinate(predicate, earlier, verbTag(top.tag).form === "finite");
    owners[conjunct.index] = predicate;
  }

  function headsClause(verb: Token): boolean {
    const { link } = facts(verb);
    if (link === "particle" || (link === "noun" && verbTag(verb.tag).form !== "finite")) return false;
    return !verb.head || governed[verb.head.index] !== verb;
  }

  return (sentence: Sentence) => {
    for (let at = 0; at < count; at++) owners[verbs[at].index] = governed[verbs[at].index] = undefined;
    count = 0;
    for (let index = 0; index < sentence.length; index++) {
      const token = sentence.at(index);
      if (verbTag(token.tag).verb) verbs[count++] = token;
    }
    while (owners.length < sentence.length) for (const list of [owners, governed]) list.push(undefined);
    for (let at = 0; at < count; at++) {
      if (verbTag(verbs[at].tag).auxiliary) governed[verbs[at].index] = findGoverned(verbs[at]);
    }
    const predicates: Predicate[] = [];
    for (let at = 0; at < count; at++) if (headsClause(verbs[at])) predicates.push(collect(verbs[at]));
    if (predicates.length > 1) for (const predicate of predicates) joinConjunct(predicate);
    return inVerbOrder(predicates);
  };
}
