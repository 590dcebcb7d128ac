import { perSymbol, type Tag } from "@verbclass/core";

export interface VerbTag {
  verb: boolean;
  /** It can govern another verb as an auxiliary or modal. */
  auxiliary: boolean;
  form: "finite" | "infinitive" | "participle" | undefined;
}

const STTS_VERB = /^V([VAM])(FIN|IMP|INF|IZU|PP)$/;
const STTS_OTHER = /^(AD[JV]|AP|ART|CARD|KO|N[NE]$|P[DIPRWT]|TRUNC|\$)/;
const FORMS: Record<string, VerbTag["form"]> = {
  FIN: "finite",
  IMP: "finite",
  INF: "infinitive",
  IZU: "infinitive",
  PP: "participle",
  Fin: "finite",
  Inf: "infinitive",
  Part: "participle",
};

/** The PUD treebanks state the form of a non-finite verb only here. */
const PENN_FORMS: Record<string, VerbTag["form"]> = { VBN: "participle", VBC: "finite" };

const readTag = perSymbol((tag: Tag): VerbTag => {
  const [, type, form] = STTS_VERB.exec(tag.xpos) ?? [];
  if (form) return { verb: true, auxiliary: type !== "V", form: FORMS[form] };
  const verb = (tag.upos === "VERB" || tag.upos === "AUX") && !STTS_OTHER.test(tag.xpos);
  const stated =
    FORMS[tag.features.get("VerbForm") ?? ""] ?? (tag.features.has("Mood") ? "finite" : PENN_FORMS[tag.xpos]);
  return { verb, auxiliary: verb && tag.upos === "AUX", form: verb ? stated : undefined };
});

const NO_VERB: VerbTag = { verb: false, auxiliary: false, form: undefined };
const V = 0x56;

/** What a tag says about a verb. An STTS tag wins over the universal one, which German parsers get wrong more often. */
export function verbTag(tag: Tag): VerbTag {
  return tag.upos === "VERB" || tag.upos === "AUX" || tag.xpos.charCodeAt(0) === V ? readTag(tag) : NO_VERB;
}
