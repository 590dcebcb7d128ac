import type { Predicate, PredicateFinder, Role, Token } from "@verbclass/core";
import { coordinate } from "../../schemes/coordination.ts";
import { addDependent, emptyPredicate } from "../../schemes/predicates.ts";
import { type Alphabet, Cascade, type Chunk } from "./cascade.ts";
import { type Segment, segmentsOf, separateVerbs } from "./clause-splitter.ts";

/**
 * How to find clauses and complements in tagged text. The chunker gives a meaning to these categories and ignores
 * all others: `Verb` (finite), `Inf`, `Aux` (an auxiliary if there is an infinitive, else a verb), `Particle`,
 * `Np`, `Pp` (with an `Adp` among its parts), `Predicative`, `Adv`; `Comma` and `Conj`, which may separate two
 * verbs; and the borders `Border`, `Coordinate`, `Subordinate` and `Complement`, whose head is the complementiser.
 */
export interface ChunkRules extends Alphabet {
  /** The rules that mark borders between clauses. */
  borders: readonly string[];
  /** The rules that build phrases within them. */
  phrases: readonly string[];
  /** The role of a noun phrase in each case; in any other it is oblique. A clause has each of these once. */
  roles: Readonly<Record<string, Role>>;
  /** The lemmas that take a `Predicative`. */
  copulas: readonly string[];
}

function addPhrase(chunk: Chunk, finite: Predicate, main: Predicate, rules: ChunkRules): void {
  const { category, head } = chunk;
  const add = (predicate: Predicate, role: Role, adposition?: Token) => addDependent(predicate, role, head, adposition);
  if (category === "Particle") main.particles.push(head);
  else if (category === "Adv") add(main, "adverb");
  else if (category === "Pp") add(main, "oblique", chunk.parts.find((part) => part.category === "Adp")?.head);
  else if (category === "Predicative" && rules.copulas.includes(main.verb.lemma)) add(main, "predicative");
  else if (category === "Np") {
    const role = rules.roles[head.tag.case ?? ""] ?? "oblique";
    const owner = role === "subject" ? finite : main;
    const rival = role === "oblique" ? undefined : owner.dependents.find((other) => other.role === role);
    if (!rival) add(owner, role);
    // Of two phrases in one of these cases, the one nearer to the verb is the likelier complement.
    else if (head.index - owner.verb.index < owner.verb.index - rival.head.index) rival.head = head;
  }
}

function agree(one: Token, other: Token): boolean {
  return one.feature("Person") === other.feature("Person") && one.feature("Number") === other.feature("Number");
}

/** The predicates of a clause: its finite verb has the subject, and the nearest infinitive all other complements. */
function predicatesOf({ chunks }: Segment, rules: ChunkRules): Predicate[] {
  const start = ({ head }: Chunk) => emptyPredicate(head, head);
  const infinitives = chunks.filter(({ category }) => category === "Inf").map(start);
  const verb = chunks.find(({ category }) => category === "Verb" || category === "Aux");
  const auxiliary = verb?.category === "Aux" && infinitives.length > 0;
  const finite = verb && !auxiliary ? start(verb) : infinitives[0];
  if (!finite) return [];
  if (auxiliary) finite.auxiliaries.push(verb.head);
  else if (verb && infinitives[0]) addDependent(finite, "clause", infinitives[0].verb);
  let nearest = 0;
  for (const chunk of chunks) {
    const away = (place: number) => Math.abs((infinitives[place]?.verb.index ?? Infinity) - chunk.head.index);
    while (away(nearest + 1) < away(nearest)) nearest++;
    const follows = chunk.category === "Particle" && !auxiliary && chunk.head.index === finite.verb.index + 1;
    addPhrase(chunk, finite, follows ? finite : (infinitives[nearest] ?? finite), rules);
  }
  return finite === infinitives[0] ? infinitives : [finite, ...infinitives];
}

/** Finds predicates in text that is only tagged: it splits clauses, then chunks them (Sass 2007, section 2). */
export function chunker(rules: ChunkRules): PredicateFinder {
  const cascade = new Cascade(rules);
  const borders = cascade.level(rules.borders);
  const phrases = cascade.level(rules.phrases);
  return (sentence) => {
    const split = separateVerbs(borders(cascade.words(sentence)), cascade, false);
    const predicates: Predicate[] = [];
    let previous: Predicate[] = [];
    for (const segment of segmentsOf(separateVerbs(phrases(split), cascade, true))) {
      const own = predicatesOf(segment, rules);
      if (own[0] && segment.opener?.category === "Complement") {
        own[0].markers.push(segment.opener.head);
        if (previous.length > 0) addDependent(previous.at(-1)!, "clause", own[0].verb);
      }
      if (own[0] && previous[0] && segment.opener?.category === "Coordinate" && agree(own[0].verb, previous[0].verb)) {
        coordinate(own[0], previous[0], true);
      }
      previous = own;
      predicates.push(...own);
    }
    return predicates.sort((a, b) => a.verb.index - b.verb.index);
  };
}
