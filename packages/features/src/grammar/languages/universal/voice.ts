import type { Predicate, Token } from "@verbclass/core";
import { verbFormOf } from "../../schemes/verb-forms.ts";
import { inflectedVerb } from "./finiteness.ts";
import type { CompiledRules } from "./rules.ts";

/** Whether a word is labelled as the subject of an active clause: `nsubj` or `csubj`, but not their passive subtypes. */
export function isPlainSubject({ label }: Token): boolean {
  return label.startsWith("subj", 1) && !label.endsWith("pass") && !label.endsWith("outer");
}

/** Whether a word is labelled as the subject of a passive. */
function isPassiveSubject({ label }: Token): boolean {
  return label.startsWith("subj", 1) && label.endsWith("pass");
}

/** Whether a predicate is a participle that is passive because it has no auxiliary, as in "books given by him". */
function isBarePassive({ verb, auxiliaries, dependents }: Predicate, rules: CompiledRules): boolean {
  if (auxiliaries.length > 0) return false;
  if (rules.passiveParticiples.has(verb.xpos)) return true;
  if (!rules.barePassives || verbFormOf(verb.tag) !== "participle" || verb.feature("Tense") === "Pres") return false;
  return !dependents.some(({ role, head }) => role === "object" || (head.head === verb && isPlainSubject(head)));
}

/**
 * Whether a clause is passive. Its labels decide, the subject's before the others. `Voice=Pass` describes only the form
 * of the verb, which deponent verbs have in active clauses, so it counts where no label speaks against it.
 */
export function isPassive(predicate: Predicate, rules: CompiledRules): boolean {
  let plainSubject = false;
  let reflexive = false;
  for (let child = predicate.top.firstChild; child; child = child.nextSibling) {
    if (isPassiveSubject(child)) return true;
    plainSubject ||= isPlainSubject(child);
    reflexive ||= child.label === "expl:pass";
  }
  if (isBarePassive(predicate, rules)) return true;
  const verb = inflectedVerb(predicate);
  const voice = verb.feature("Voice");
  // Turkish has values such as CauPass.
  const passiveForm = !!voice?.includes("Pass") && !rules.deponents?.test(verb.lemma);
  if (passiveForm && (rules.passiveByVoice || !plainSubject)) return true;
  if (reflexive) return !plainSubject;
  if (voice === "Act") return false;
  const agent = predicate.dependents.some(({ role }) => role === "agent");
  const couldBePassive = passiveForm || verbFormOf(verb.tag) === "participle";
  return predicate.passive
    ? !plainSubject || couldBePassive
    : agent && couldBePassive && (passiveForm || !plainSubject);
}
