import { type Predicate, perForm, type Token } from "@verbclass/core";
import { verbTag } from "../../schemes/stts.ts";
import { lemmaOf } from "../filler.ts";

/** The forms of each auxiliary and modal, given by their stems. Parsers often miss their lemmas. */
const AUXILIARIES = Object.entries({
  sein: "bin|bist|ist|sind|seid|sei|war|wär|gewesen",
  haben: "hab|has|hat|hatt|hätt|gehabt",
  werden: "w[eiauoü]rd|wirst|geworden",
  können: "kann|k[oö]nnt?|gekonnt",
  müssen: "(?:ge)?m[uü](?:ss|ß)t?",
  dürfen: "(?:ge)?d[auü]rft?",
  sollen: "(?:ge)?sollt?",
  wollen: "(?:ge)?w[io]llt?",
  mögen: "mag|mög|m[oö]cht|gemocht",
}).map(([lemma, stems]) => ({ lemma, forms: new RegExp(`^(?:${stems})(?:e?(?:n|s?t)?)(?:['’]?s|['’])?$`, "i") }));

/** The auxiliary or modal of which this is a form, or "". */
export const auxiliaryByForm = perForm((form) => AUXILIARIES.find(({ forms }) => forms.test(form))?.lemma ?? "");

export function auxiliaryLemma(auxiliary: Token): string {
  return auxiliaryByForm(auxiliary) || lemmaOf(auxiliary);
}

/** `anzusehen` has `zu` after its particle, while that of `hinzufügen` is part of the particle. */
const hasZuInside = perForm((form: string) => /^(?!(?:hin|da|her)zu(?!zu))..+zu..+n$/.test(form));

export function hasZu({ verb, markers }: Predicate): boolean {
  if (verb.xpos === "VVIZU") return true;
  const { form } = verbTag(verb.tag);
  if ((form === undefined || form === "infinitive") && hasZuInside(verb)) return true;
  for (const marker of markers) if (marker.index === verb.index - 1 && marker.form === "zu") return true;
  return false;
}

export function hasFiniteVerb(predicate: Predicate): boolean {
  const { verb, auxiliaries, markers, dependents } = predicate;
  const { form } = verbTag(verb.tag);
  if (form === "finite") return true;
  let stated = auxiliaries.length === 0 && form !== undefined;
  for (const auxiliary of auxiliaries) {
    const own = verbTag(auxiliary.tag).form;
    if (own === "finite") return true;
    stated ||= own !== undefined;
  }
  if (stated || hasZu(predicate) || markers.some((marker) => marker.form === "zu")) return false;
  // Some taggers, such as CoreNLP's, give no more than `VERB`. Only a finite verb has a subject, and an infinitive ends in `n`.
  if (dependents.some(({ role }) => role === "subject" || role === "expletive")) return true;
  return !(auxiliaries[0] ?? verb).form.endsWith("n") && !/^ge.+t$/.test(verb.form);
}

/**
 * Whether a verb that has auxiliaries is a participle. Taggers take `verwendet` for finite and `vergessen` for an
 * infinitive even there, but no infinitive ends in `t`, and none stands under `sein` alone without `zu`.
 */
function isParticiple(predicate: Predicate, lemmas: readonly string[]): boolean {
  const { verb } = predicate;
  const { form } = verbTag(verb.tag);
  if (form === "participle" || verb.feature("VerbForm") === "Part" || verb.form.endsWith("t")) return true;
  if (hasZu(predicate)) return false;
  const alone = lemmas.length === 1 && (lemmas[0] === "sein" || lemmas[0] === "haben");
  return alone || (form === undefined && /^\p{L}*ge\p{L}{3,}en$/u.test(verb.form) && !verb.form.endsWith("gehen"));
}

/**
 * What the auxiliaries make of a verb. `sein` with a participle is the perfect of some verbs (`ist gekommen`) and the
 * stative passive of others (`ist gebaut`). Parsers confuse the two, so their labels are not asked.
 */
export type Periphrasis = "none" | "passive" | "haben" | "sein";

/** @param lemmas Those of the auxiliaries. */
export function periphrasisOf(predicate: Predicate, lemmas: readonly string[]): Periphrasis {
  const { passive, auxiliaries } = predicate;
  if (lemmas.length === 0) return passive ? "passive" : "none";
  const sein = lemmas.includes("sein");
  // `ist zu bauen` means `kann gebaut werden`.
  if (!isParticiple(predicate, lemmas)) return passive || (sein && hasZu(predicate)) ? "passive" : "none";
  const perfect = sein ? "sein" : lemmas.includes("haben") ? "haben" : undefined;
  const werden = lemmas.lastIndexOf("werden");
  // In `wird gebaut haben` and `wird gekommen sein`, `werden` marks the future.
  const future = werden >= 0 && lemmas.indexOf("werden") === werden && !auxiliaries[werden].form.endsWith("en");
  if (werden >= 0 && !(perfect && (future || verbTag(auxiliaries[werden].tag).form === "finite"))) return "passive";
  return perfect === "sein" ? perfect : passive ? "passive" : (perfect ?? "none");
}
