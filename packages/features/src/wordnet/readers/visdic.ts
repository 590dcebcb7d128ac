import { childrenOf, readElements, textOf } from "@verbclass/core";
import { type Entry, entry, type WordnetFormat } from "./draft.ts";

/** VisDic XML, as of the Hungarian WordNet. It does not state its language. */
export const visdic: WordnetFormat = {
  recognises: (_, head) => /<SYNSET[\s>]/.test(head),
  async read(inputs, draft) {
    const entries: Entry[] = [];
    for (const input of inputs) {
      const rootless = /<\w+/.exec(await input.head())?.[0] === "<SYNSET";
      await readElements(
        input,
        ["SYNSET"],
        (synset) => {
          if (textOf(synset, "POS") !== draft.partOfSpeech[0]) return;
          const id = textOf(synset, "ID");
          const literals = childrenOf(synset, "SYNONYM").flatMap((synonym) => childrenOf(synonym, "LITERAL"));
          draft.synset(id, literals[0]?.text.trim());
          const offset = /^ENG30-(\d{8}-[nv])$/.exec(textOf(synset, "ID3") || id)?.[1];
          if (offset) draft.key(id, offset);
          const lexicalised = !["NL", "TNL"].some((mark) => /^(yes|true|1)$/.test(textOf(synset, mark)));
          if (lexicalised) entries.push(...literals.map(({ text }) => entry(id, text)));
          for (const link of childrenOf(synset, "ILR")) {
            const [type, target] = [link.attributes.type ?? textOf(link, "TYPE"), link.text.trim()];
            if (target && type.endsWith("hypernym")) draft.link(id, target);
            else if (target && type.endsWith("hyponym")) draft.link(target, id);
          }
        },
        rootless,
      );
    }
    draft.lexicon("", () => entries);
  },
};
