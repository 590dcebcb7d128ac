import type { CompiledRules } from "../universal/rules.ts";
import { isPassive } from "../universal/voice.ts";
import { find, type Reading } from "./reading.ts";
import { DITRANSITIVE, NAMING, OBJECTLESS } from "./words.ts";

/** The labels of a clause that needs a finite verb once it has a subject. */
const FINITE_LABELS = new Set(["root", "relcl", "conj", "parataxis"]);

/**
 * Whether a clause is passive. Most verbs have one form for the past and the participle, and taggers confuse the two,
 * so without an auxiliary the place of the verb in its tree decides.
 */
export function isEnglishPassive(reading: Reading, rules: CompiledRules): boolean {
  const { verb, top, lemma, auxiliaries, conjunct, others } = reading;
  const { xpos } = verb;
  // In `She is gone`, `be` forms a perfect.
  if (OBJECTLESS.has(lemma) && lemma !== "depend") return false;
  // In `was hurt and lying there`, the later verb shares the auxiliary but not the voice.
  if (conjunct && /^VB[GPZ]?$/.test(xpos) && auxiliaries === others(conjunct)?.auxiliaries) return false;
  if (auxiliaries.length > 0 || reading.passive) return isPassive(reading, rules);
  const subject = find(reading, "subject");
  if (xpos === "VBD") return top.label === "acl" && !subject && !find(reading, "object") && !find(reading, "clause");
  if (xpos !== "VBN") return isPassive(reading, rules);
  if (find(reading, "agent")) return true;
  if (find(reading, "object") && !DITRANSITIVE.has(lemma) && !NAMING.has(lemma)) return false;
  if (subject?.head.label !== "nsubj" || !FINITE_LABELS.has(top.label)) return true;
  return conjunct ? conjunct.xpos !== "VBD" || conjunct.upos !== "VERB" : subject.head.index > verb.index;
}
