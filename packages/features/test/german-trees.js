import { createContext } from "verbclass";
import { clausesOf, conllu } from "../../../test/support.js";

/**
 * CoNLL-U from tokens written `form[=lemma]/TAG[/features]>head:label`. The tag is an STTS or a universal one.
 * Without `=`, the lemma is the form.
 */
export function trees(...sentences) {
  const token = (written) => {
    const [, form, lemma = form, tag, feats = "_", head, label] =
      /^([^=/]+)(?:=([^/]+))?\/([^/>]+)(?:\/([^>]+))?>(\d+):(.+)$/.exec(written);
    const universal = /^(NOUN|PROPN|VERB|AUX|PRON|DET|ADP|ADJ|PART|SCONJ)$/.test(tag);
    return [form, lemma, universal ? tag : "_", universal ? "_" : tag, feats, head, label].join(" ");
  };
  return conllu(...sentences.map((sentence) => sentence.trim().split(/\s+/).map(token).join(";")));
}

export const germanClauses = (sentence, options) =>
  clausesOf(trees(sentence), { lang: "de", preset: "d2", ...options });

/** Each clause as `verb frame`, with `-` for no frame. */
export async function framesOf(sentence) {
  return (await germanClauses(sentence)).map(({ verb, frames }) => `${verb} ${frames[0] ?? "-"}`).join(", ");
}

/** The slots of the first clause, each as `function[ preposition:case] head`. */
export async function slotsOf(sentence) {
  const [{ slots }] = await germanClauses(sentence);
  const mark = (slot) => (slot.preposition ? [slot.preposition, slot.case].filter(Boolean).join(":") : "");
  return slots.map((slot) => [slot.function, mark(slot), slot.head].filter(Boolean).join(" "));
}

export const GERMAN_FRAMES = (await createContext()).registry.get("language", "de").frames;
