import { type Predicate, perSymbol, type Token } from "@verbclass/core";
import { verbTag } from "../../schemes/stts.ts";
import { lemmaOf } from "../filler.ts";

/** The stems of each auxiliary and modal, whose lemmas parsers often miss. */
const STEMS = Object.entries({
  sein: "bin|bist|ist|sind|seid|sei|war|wär|gewesen",
  haben: "hab|has|hat|hatt|hätt|gehabt",
  werden: "w[eiauoü]rd|wirst|geworden",
  können: "kann|k[oö]nnt?|gekonnt",
  müssen: "(?:ge)?m[uü](?:ss|ß)t?",
  dürfen: "(?:ge)?d[auü]rft?",
  sollen: "(?:ge)?sollt?",
  wollen: "(?:ge)?w[io]llt?",
  mögen: "mag|mög|m[oö]cht|gemocht",
});

/** The auxiliary or modal of which this is a form, or "". */
export const auxiliaryByForm = perSymbol(
  (form: string) =>
    STEMS.find(([, stems]) => new RegExp(`^(?:${stems})(?:e?(?:n|s?t)?)(?:['’]?s|['’])?$`, "i").test(form))?.[0] ?? "",
);

export function auxiliaryLemma(auxiliary: Token): string {
  return auxiliaryByForm(auxiliary.form) || lemmaOf(auxiliary);
}

export function hasFiniteVerb({ verb, auxiliaries }: Predicate): boolean {
  if (verbTag(verb.tag).form === "finite") return true;
  for (const auxiliary of auxiliaries) if (verbTag(auxiliary.tag).form === "finite") return true;
  return false;
}

/** For a verb under an auxiliary. Taggers take `verwendet` for finite even there, but no infinitive ends in `t`. */
function isParticiple(verb: Token): boolean {
  return verbTag(verb.tag).form === "participle" || verb.feature("VerbForm") === "Part" || verb.form.endsWith("t");
}

function hasZu({ verb, markers }: Predicate): boolean {
  if (verb.xpos === "VVIZU") return true;
  for (const marker of markers) if (marker.index === verb.index - 1 && marker.form === "zu") return true;
  return false;
}

/**
 * Whether the surface subject is the verb's object: `wird gebaut`, `ist gebaut` where the labels say so, and
 * `ist zu bauen`.
 * @param lemmas Those of the auxiliaries.
 */
export function isPassive(predicate: Predicate, lemmas: readonly string[]): boolean {
  const { passive, verb, auxiliaries } = predicate;
  if (passive || lemmas.length === 0) return passive;
  if (!isParticiple(verb)) return lemmas.includes("sein") && hasZu(predicate);
  const werden = lemmas.lastIndexOf("werden");
  if (werden < 0) return auxiliaries.some(({ label }) => label === "cop");
  if (lemmas.indexOf("werden") !== werden || verbTag(auxiliaries[werden].tag).form !== "finite") return true;
  // `wird gebaut haben` and `wird gekommen sein` are active.
  return !lemmas.includes("haben") && !lemmas.includes("sein");
}
