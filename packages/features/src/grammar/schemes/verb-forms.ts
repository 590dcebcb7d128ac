import { perSymbol, type Tag, type Token } from "@verbclass/core";
import { verbTag } from "./stts.ts";

/** `other` is a converb, gerund, supine or verbal noun. `unstated` is for tags that say nothing about the form. */
export type VerbForm = "finite" | "infinitive" | "participle" | "other" | "unstated";

/** Whether a feature has this value. UD separates several values by commas, as in `PronType=Int,Rel`. */
export function hasValue(tag: Tag, feature: string, value: string): boolean {
  const values = tag.features.get(feature);
  return values !== undefined && (values === value || (values.includes(",") && values.split(",").includes(value)));
}

/**
 * Whether a word is a verb, in any language. The universal part of speech decides. Only the STTS tags of verbs and
 * adjectives overrule it, because no other tagset has them: `NN` or `PRAET` may come from anywhere.
 */
export function isVerb({ tag }: Token): boolean {
  if (tag.upos === "VERB" || tag.upos === "AUX") return tag.xpos !== "ADJD" && tag.xpos !== "ADJA";
  return verbTag(tag).verb;
}

/** The form of a verb. Some treebanks leave out `VerbForm=Fin` where a verb has a mood, or a person and a tense. */
export const verbFormOf = perSymbol((tag: Tag): VerbForm => {
  const { form } = verbTag(tag);
  if (form) return form;
  const { features } = tag;
  if (hasValue(tag, "VerbForm", "Fin") || features.has("Mood")) return "finite";
  if (hasValue(tag, "VerbForm", "Inf")) return "infinitive";
  if (hasValue(tag, "VerbForm", "Part")) return "participle";
  if (features.has("VerbForm")) return "other";
  return features.has("Person") && features.has("Tense") ? "finite" : "unstated";
});

/**
 * The light verb of a noun or adjective, where a treebank makes the verb the dependent, as in Turkish `kabul etti`.
 * Under a plain `compound` it must be inflected, which tells it from the verb in a compound noun.
 */
export function lightVerbUnder(head: Token): Token | undefined {
  for (let child = head.firstChild; child; child = child.nextSibling) {
    const { label } = child;
    if ((label !== "compound" && label !== "compound:lvc") || child.index < head.index || !isVerb(child)) continue;
    if (label === "compound:lvc" || child.feature("Tense") || child.feature("VerbForm") || child.feature("Person"))
      return child;
  }
  return undefined;
}
