import { childrenOf, readElements, type XmlElement } from "@verbclass/core";
import { type Entry, entry, type WordnetFormat } from "./draft.ts";

const ELEMENTS = ["LexicalEntry", "ExternalLexicalEntry", "Synset", "ExternalSynset"];

const valuesOf = (element: XmlElement, name: string, attribute: string) =>
  childrenOf(element, name).flatMap(({ attributes }) => attributes[attribute] ?? []);

/** The Global WordNet Association's WN-LMF, versions 1.0 to 1.4, with lexicon extensions. */
export const lmf: WordnetFormat = {
  recognises: (_, head) => /<LexicalResource[\s>]/.test(head),
  async read(inputs, draft) {
    const wanted = draft.partOfSpeech[0];
    // By id, since an extension adds to an entry that may come in a later file.
    const words = new Map<string, { language?: string; lemma?: string; forms: string[]; synsets: string[] }>();
    const unmarked = new Set<string>();

    function readEntry(element: XmlElement): void {
      const lemma = childrenOf(element, "Lemma")[0]?.attributes;
      if (lemma && lemma.partOfSpeech !== wanted) return;
      const { id = "" } = element.attributes;
      const word = words.get(id) ?? { forms: [], synsets: [] };
      if (lemma) Object.assign(word, { lemma: lemma.writtenForm, language: element.parent?.attributes.language });
      word.forms.push(...valuesOf(element, "Form", "writtenForm"));
      word.synsets.push(...valuesOf(element, "Sense", "synset"));
      words.set(id, word);
    }

    function readSynset(element: XmlElement): void {
      const { id = "", ili = "", partOfSpeech } = element.attributes;
      if (partOfSpeech && partOfSpeech !== wanted) return;
      if (partOfSpeech) draft.synset(id);
      else if (element.name === "Synset") unmarked.add(id);
      if (/^i\d+$/.test(ili)) draft.key(id, ili);
      for (const { attributes } of childrenOf(element, "SynsetRelation")) {
        const { relType, target = "" } = attributes;
        if (relType === "hypernym" || relType === "instance_hypernym") links.push([id, target]);
        else if (relType === "hyponym" || relType === "instance_hyponym") links.push([target, id]);
      }
    }

    const links: [child: string, parent: string][] = [];
    for (const input of inputs) {
      await readElements(input, ELEMENTS, (element) =>
        (element.name.endsWith("Entry") ? readEntry : readSynset)(element),
      );
    }
    // A synset that states no part of speech has that of its words, or else that of the synsets below it.
    const adopt = (id: string) => unmarked.delete(id) && draft.synset(id);
    const lexicons = new Map<string, Entry[]>();
    for (const { language = "", lemma, forms, synsets } of words.values()) {
      if (lemma === undefined) continue;
      const entries = lexicons.get(language) ?? [];
      lexicons.set(language, entries);
      for (const id of synsets) {
        adopt(id);
        entries.push(entry(id, lemma), ...forms.map((form) => entry(id, form, true)));
      }
    }
    for (let before = -1; unmarked.size > 0 && unmarked.size !== before; ) {
      before = unmarked.size;
      for (const [child, parent] of links) if (draft.has(child)) adopt(parent);
    }
    for (const [child, parent] of links) draft.link(child, parent);
    for (const [language, entries] of lexicons) draft.lexicon(language, () => entries);
  },
};
