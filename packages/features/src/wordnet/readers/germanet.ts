import { basename } from "node:path";
import { childrenOf, readElements, textOf, VerbclassError } from "@verbclass/core";
import { type Entry, entry, type WordnetFormat } from "./draft.ts";

/** It joins all parts of speech, so it belongs to the hierarchy of none. */
const ROOT = "s51001";
const SPELLINGS = ["orthForm", "orthVar", "oldOrthForm", "oldOrthVar"];
const UPWARD = ["has_hypernym", "hyperonymy"];
const DOWNWARD = ["has_hyponym", "hyponymy"];
const RELATIONS = "gn_relations";

/** GermaNet's XML release: files of synsets by category and class, and one of relations. */
export const germanet: WordnetFormat = {
  recognises: (name) => /^(nomen.*|verben.*|gn_relations)\.xml(\.\w+)?$/.test(name),
  async read(inputs, draft) {
    const named = (start: string) => inputs.filter(({ name }) => basename(name).startsWith(start));
    if (named(RELATIONS).length === 0) {
      throw new VerbclassError(`GermaNet's ${RELATIONS}.xml is missing`, "Give --wordnet the whole folder", {
        file: inputs[0].name,
      });
    }
    const entries: Entry[] = [];
    for (const input of named(draft.partOfSpeech === "noun" ? "nomen" : "verben")) {
      await readElements(input, ["synset"], (synset) => {
        const { id = "" } = synset.attributes;
        const units = childrenOf(synset, "lexUnit");
        draft.synset(id, units[0] && textOf(units[0], "orthForm"));
        for (const { attributes, children } of units) {
          if (attributes.artificial === "yes") continue;
          for (const { name, text } of children) {
            if (SPELLINGS.includes(name)) entries.push(entry(id, text, name !== "orthForm"));
          }
        }
      });
    }
    for (const input of named(RELATIONS)) {
      await readElements(input, ["con_rel"], ({ attributes: { name = "", from = "", to = "" } }) => {
        if (from === ROOT || to === ROOT) return;
        if (UPWARD.includes(name)) draft.link(from, to);
        else if (DOWNWARD.includes(name)) draft.link(to, from);
      });
    }
    draft.lexicon("de", () => entries);
  },
};
