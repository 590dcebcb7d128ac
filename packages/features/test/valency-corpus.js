// Small TIGER-labelled corpora for the lexicon and acquisition tests.
import { conllu, file } from "../../../test/support.js";

/** `Anna VERB [OBJECT] [PREPOSITION NOUN]`, where the phrase is `[preposition, case, noun, label]`. */
export function clause(form, lemma, { object, phrase } = {}) {
  const tokens = ["Anna Anna PROPN NE Case=Nom 2 sb", `${form} ${lemma} VERB VVFIN VerbForm=Fin 0 ROOT`];
  if (object) tokens.push(`einen ein DET ART Case=Acc 4 nk`, `${object} ${object} NOUN NN Case=Acc 2 oa`);
  if (phrase) {
    const [preposition, inCase, noun, label = "mo"] = phrase;
    tokens.push(`${preposition} ${preposition} ADP APPR _ 2 ${label}`);
    tokens.push(`${noun} ${noun} NOUN NN Case=${inCase} ${tokens.length} nk`);
  }
  return tokens.join(";");
}

export const times = (count, sentence) => Array(count).fill(sentence);

let files = 0;

/** A corpus file whose sentences have the ids s1, s2, … */
export function corpus(...sentences) {
  const text = sentences.flat().map((sentence, place) => `# sent_id = s${place + 1}\n${conllu(sentence)}`);
  return file(`corpus-${files++}.conllu`, text.join(""));
}
