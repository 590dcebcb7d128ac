import type { Tag } from "../sentence/tag.ts";
import { universalTag } from "./tags.ts";

/** Pairs that are written `from:to`, with spaces between them. */
const pairs = (text: string) => new Map(text.split(/\s+/).map((pair) => pair.split(":") as [string, string]));

/** TreeTagger's English tags, as in ukWaC and Sketch Engine, where they differ from the Penn Treebank's. */
const TREETAGGER = pairs(`VVD:VBD VVG:VBG VVN:VBN VVP:VBP VVZ:VBZ VH:VB VHD:VBD VHG:VBG VHN:VBN VHP:VBP VHZ:VBZ
  NP:NNP NPS:NNPS PP:PRP PP$:PRP$ PPZ:PRP$ IN/that:IN SENT:.`);

/**
 * Universal parts of speech for the tags of the Penn Chinese Treebank, of the Turku Dependency Treebank where no
 * morphology shows the tagset, and of STTS and the Penn Treebank for what is no ordinary word. `VV` is any Chinese
 * verb but TreeTagger's English base form, so it says nothing of the form.
 */
const PARTS_OF_SPEECH = pairs(`VV:VERB VC:VERB VE:VERB VA:ADJ NR:PROPN NT:NOUN PN:PRON AD:ADV LC:ADP CS:SCONJ PU:PUNCT
  Adv:ADV Adp:ADP Punct:PUNCT Interj:INTJ Pron:PRON Num:NUM FM:X XY:X FW:X LS:X`);

/** The Turku Dependency Treebank, whose tags the Finnish corpora of Korp have, writes `NUM_Sg|CASE_Nom`. */
const TURKU_MORPHOLOGY = /(^|\|)(SUBCAT|NUM|CASE|PRS|VOICE|MOOD|INF|PCP)_[A-Z]/;
const TURKU_PARTS = pairs("V:VERB N:NOUN A:ADJ Pron:PRON Num:NUM Adv:ADV Adp:ADP C:CCONJ");
/** The Finnish passive has no subject and keeps its object, so `VOICE_Pass` turns nothing round and is left out. */
const TURKU_FEATURES: readonly (readonly [RegExp, string])[] = [
  [/^CASE_(\w+)/, "Case=$1"],
  [/^NUM_Sg/, "Number=Sing"],
  [/^NUM_Pl/, "Number=Plur"],
  [/^(PRS|MOOD)_.*/, "VerbForm=Fin"],
  [/^INF_.*/, "VerbForm=Inf"],
  [/^PCP_.*/, "VerbForm=Part"],
  [/^SUBCAT_Refl/, "Reflex=Yes"],
  [/^SUBCAT_Interr/, "PronType=Int"],
  [/^SUBCAT_Rel/, "PronType=Rel"],
];

function turkuTag(part: string, morphology: string): Tag {
  const written = morphology.split("|");
  const features = written.flatMap((feature) =>
    TURKU_FEATURES.filter(([pattern]) => pattern.test(feature)).map(([pattern, as]) => feature.replace(pattern, as)),
  );
  const upos = written.includes("SUBCAT_Prop") ? "PROPN" : written.includes("SUBCAT_CS") ? "SCONJ" : undefined;
  return universalTag(upos ?? TURKU_PARTS.get(part) ?? "", part, features.join("|"));
}

/** A tag in UD's terms. It adds the tagsets of single corpora to those that `universalTag` knows. */
export function knownTag(coarse: string, fine: string, morphology: string): Tag {
  const tag = universalTag(coarse, fine, morphology);
  if (TURKU_MORPHOLOGY.test(morphology)) return turkuTag(tag.xpos || coarse.trim(), morphology.trim());
  if (tag.upos !== "") return tag;
  return universalTag(PARTS_OF_SPEECH.get(tag.xpos) ?? "", TREETAGGER.get(tag.xpos) ?? tag.xpos, morphology);
}
