import { perForm, type Token } from "@verbclass/core";

/** The subject with which each personal pronoun is reflexive. */
const SUBJECTS = new Map(Object.entries({ mich: "ich", mir: "ich", dich: "du", dir: "du", uns: "wir", euch: "ihr" }));

const lowerCase = perForm((form: string) => form.toLowerCase());

/** Only `sich` is reflexive by its form. Taggers guess at `mich` and `uns`, so the subject decides where it can. */
export function isReflexive(pronoun: Token, subject: Token | undefined): boolean {
  const form = lowerCase(pronoun);
  if (form === "sich") return true;
  const tagged = pronoun.xpos === "PRF" || pronoun.label === "expl:pv" || pronoun.feature("Reflex") === "Yes";
  const needed = SUBJECTS.get(form);
  if (!needed || !subject) return tagged;
  if (lowerCase(subject) === needed) return true;
  // `Anna und ich freuen uns`; `ich, der mich kennt`.
  return tagged && (form === "uns" || form === "euch" || subject.xpos === "PRELS");
}
