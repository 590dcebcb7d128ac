import type { Clause, Predicate, Token } from "@verbclass/core";
import { isVerb, lightVerbUnder, verbFormOf } from "../../schemes/verb-forms.ts";

/** The word that shows a predicate's voice and form: its verb, or the light verb under its noun. */
export function inflectedVerb({ verb }: Predicate): Token {
  return isVerb(verb) ? verb : (lightVerbUnder(verb) ?? verb);
}

/** The subject that the tree gives this very predicate, as opposed to one that it shares with an earlier conjunct. */
export function hasOwnSubject({ dependents, top }: Predicate): boolean {
  return dependents.some(({ role, head }) => role === "subject" && head.head === top);
}

/** Whether a participle serves as the finite verb of its clause, as in the Slavic and Indo-Aryan past tenses. */
function standsAsFinite(predicate: Predicate, participle: Token): boolean {
  const { top, markers, auxiliaries } = predicate;
  // A participle that modifies a noun agrees with it in case, or else is passive.
  if (participle.feature("Voice") === "Act" && !participle.tag.case && !top.label.endsWith("acl")) return true;
  const opened = top.label.startsWith("ccomp") && (markers.length > 0 || auxiliaries.length > 0);
  return (opened || top.label === "root") && hasOwnSubject(predicate);
}

/** Whether a clause is finite, an infinitive or a participle. Where its tags are silent, its relation decides. */
export function verbalConstruction(predicate: Predicate): Exclude<Clause["construction"], "attributive"> {
  const verb = inflectedVerb(predicate);
  const own = verbFormOf(verb.tag);
  let unstated = own === "unstated";
  if (own === "finite") return "finite";
  for (const { tag } of predicate.auxiliaries) {
    const form = verbFormOf(tag);
    if (form === "finite") return "finite";
    unstated ||= form === "unstated";
  }
  // An xcomp has no subject of its own, which is what sets an infinitive apart from a clause.
  if (unstated) return predicate.top.label.startsWith("xcomp") ? "infinitive" : "finite";
  const leading = predicate.auxiliaries[0] ?? verb;
  const form = verbFormOf(leading.tag);
  if (form === "infinitive") return form;
  // An -ing form is no finite verb even with a subject: "saw him being arrested".
  const finite = form === "participle" && leading.xpos !== "VBG" && standsAsFinite(predicate, leading);
  return finite ? "finite" : "participle";
}
