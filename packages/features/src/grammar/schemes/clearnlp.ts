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
const NO_CLAUSE = new Set(["aux", "auxpass", "amod", "compound", "nmod", "prep", "prt"]);

/** Adverbs under which spaCy hangs the verb's prepositional phrase. */
const DIRECTIONS = new Set(["away", "back", "down", "forward", "off", "on", "out", "over", "up"]);

function hasFiniteForm(token: Token): boolean {
  return verbFormOf(token.tag) === "finite" || token.xpos === "MD";
}

/** The subject of a small clause or bare infinitive, which is the object of the verb above: "made it clear". */
function raisedObject(complement: Token): Token | undefined {
  const stands = (child: Token) => child.label === "mark" || (child.label.startsWith("aux") && hasFiniteForm(child));
  if (hasFiniteForm(complement) || complement.children.some(stands)) return undefined;
  const subject = complement.child("nsubj") ?? complement.child("nsubjpass");
  // In "suggest she go", the pronoun's form shows that it is no object.
  return subject && /^(?:I|he|she|we|they)$/i.test(subject.form) ? undefined : subject;
}

/** The noun or clause of a preposition. That of "out of" hangs from its second word. */
function objectOf(preposition: Token): Token | undefined {
  const own = preposition.child("pobj") ?? preposition.child("pcomp");
  if (own) return own.upos === "ADP" ? (own.child("pobj") ?? own) : own;
  const second = preposition.upos === "ADP" || preposition.label === "prep" ? preposition.child("prep") : undefined;
  // In "is referred to as a king", the first preposition is stranded.
  return second?.lemma === "as" ? undefined : second?.child("pobj");
}

/** Adds the phrase that hangs from a preposition, particle or adverb: "from Rome to Paris", "back to Rome". */
function attachPhraseUnder(predicate: Predicate, word: Token, taken?: Token): void {
  const preposition = word.child("prep");
  const noun = preposition?.child("pobj");
  if (noun && noun !== taken) addDependent(predicate, "oblique", noun, preposition);
}

function attach(predicate: Predicate, child: Token): void {
  const { label } = child;
  const add = (role: Role, head: Token, adposition?: Token) => addDependent(predicate, role, head, adposition);
  if (label.endsWith("pass") || label === "agent") predicate.passive = true;
  if (label === "prt") {
    predicate.particles.push(child);
    attachPhraseUnder(predicate, child);
    return;
  }
  if (label === "mark" || (label === "aux" && child.xpos === "TO")) return void predicate.markers.push(child);
  if (label === "aux" || label === "auxpass") return void predicate.auxiliaries.push(child);
  const role = ROLES.get(label);
  if (!role) return;
  const noun = child.firstChild && objectOf(child);
  if (noun || label === "prep" || (label === "dative" && child.upos === "ADP")) {
    // A stranded preposition stands for its phrase, as it does in UD.
    if (noun) add(role === "agent" ? role : "oblique", noun, child);
    else add("oblique", child);
    attachPhraseUnder(predicate, child, noun);
    return;
  }
  if (label === "agent") return;
  if (role === "clause") {
    const object = raisedObject(child);
    if (object && child.index > predicate.verb.index) add("object", object);
    return void add(isVerb(child) ? role : "predicative", child);
  }
  // In "there is a house", the noun is the subject.
  add(label === "attr" && predicate.verb.child("expl") ? "subject" : role, child);
  if (label === "advmod" && child.firstChild && DIRECTIONS.has(child.lemma)) attachPhraseUnder(predicate, child);
}

function findPredicates(sentence: Sentence): Predicate[] {
  const predicates = new Map<Token | undefined, Predicate>();
  for (let index = 0; index < sentence.length; index++) {
    const verb = sentence.at(index);
    if (!isVerb(verb) || NO_CLAUSE.has(verb.label)) continue;
    // In "living and working conditions", both words are attributes.
    if (verb.label === "conj" && verb.head?.label === "amod" && index < (verb.head.head?.index ?? 0)) continue;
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
