import { defineScheme, type Predicate, type Role, type Sentence, type Token } from "@verbclass/core";
import { coordinate } from "./coordination.ts";
import { addDependent, emptyPredicate } from "./predicates.ts";
import { isVerb, verbFormOf } from "./verb-forms.ts";

const LABELS = `root acl acomp advcl advmod agent amod appos attr aux auxpass case cc ccomp compound conj csubj csubjpass
  dative dep det dobj expl intj mark meta neg nmod npadvmod nsubj nsubjpass nummod oprd parataxis pcomp pobj poss
  preconj predet prep prt punct quantmod relcl xcomp`;

const ROLES = new Map<string, Role>([
  ["nsubj", "subject"],
  ["nsubjpass", "subject"],
  ["csubj", "subjectClause"],
  ["csubjpass", "subjectClause"],
  ["dobj", "object"],
  ["dative", "indirect"],
  ["prep", "oblique"],
  ["npadvmod", "oblique"],
  ["agent", "agent"],
  ["expl", "expletive"],
  ["attr", "predicative"],
  ["acomp", "predicative"],
  ["oprd", "predicative"],
  ["ccomp", "clause"],
  ["xcomp", "clause"],
  ["advmod", "adverb"],
]);

/** A verb with one of these labels heads no clause. */
const NO_CLAUSE = new Set(["aux", "auxpass", "amod", "compound", "prep", "prt"]);

function hasFiniteForm(token: Token): boolean {
  return verbFormOf(token.tag) === "finite" || token.xpos === "MD";
}

/** The subject of a small clause or bare infinitive, which is the object of the verb above: "made it clear". */
function raisedObject(complement: Token): Token | undefined {
  const stands = (child: Token) => child.label === "mark" || (child.label.startsWith("aux") && hasFiniteForm(child));
  if (hasFiniteForm(complement) || complement.children.some(stands)) return undefined;
  return complement.child("nsubj") ?? complement.child("nsubjpass");
}

function attach(predicate: Predicate, child: Token): void {
  const { label } = child;
  const add = (role: Role, head: Token, adposition?: Token) => addDependent(predicate, role, head, adposition);
  if (label.endsWith("pass") || label === "agent") predicate.passive = true;
  if (label === "prt") return void predicate.particles.push(child);
  if (label === "mark" || (label === "aux" && child.xpos === "TO")) return void predicate.markers.push(child);
  if (label === "aux" || label === "auxpass") return void predicate.auxiliaries.push(child);
  const role = ROLES.get(label);
  if (!role) return;
  const noun =
    child.child("pobj") ??
    child.child("pcomp") ??
    (child.upos === "ADP" ? child.child("prep")?.child("pobj") : undefined);
  if (noun) return void add(role === "agent" ? role : "oblique", noun, child);
  if (label === "prep" || label === "agent") return;
  if (role === "clause") {
    const object = raisedObject(child);
    if (object) add("object", object);
    return void add(isVerb(child) ? role : "predicative", child);
  }
  // In "there is a house", the noun is the subject.
  add(label === "attr" && predicate.verb.child("expl") ? "subject" : role, child);
}

function findPredicates(sentence: Sentence): Predicate[] {
  const predicates = new Map<Token | undefined, Predicate>();
  for (let index = 0; index < sentence.length; index++) {
    const verb = sentence.at(index);
    if (!isVerb(verb) || NO_CLAUSE.has(verb.label)) continue;
    const predicate = emptyPredicate(verb, verb);
    for (let child = verb.firstChild; child; child = child.nextSibling) attach(predicate, child);
    const earlier = verb.label === "conj" ? predicates.get(verb.head) : undefined;
    if (earlier) coordinate(predicate, earlier, hasFiniteForm(verb));
    predicates.set(verb, predicate);
  }
  return [...predicates.values()];
}

export const clearnlp = defineScheme({
  name: "clearnlp",
  summary: "ClearNLP labels, as spaCy writes for English",
  labels: LABELS.split(/\s+/),
  create: () => findPredicates,
});
