import type { Input } from "@verbclass/core";
import { VerbclassError } from "@verbclass/core";
import { MultiMap } from "mnemonist";
import { type Entry, entry, type WordnetDraft, type WordnetFormat } from "./draft.ts";
import { linesOf } from "./lines.ts";

/** Offsets differ between versions, and the few that two versions share name different synsets. */
function requireVersion30(ids: readonly string[], draft: WordnetDraft, { name: file }: Input): void {
  const unknown = ids.filter((id) => !draft.has(id)).length;
  if (unknown <= Math.min(ids.length / 2, 100)) return;
  throw new VerbclassError(
    draft.size === 0
      ? "the table has no hierarchy of its own"
      : `${unknown} of the table's ${ids.length} ${draft.partOfSpeech} offsets are not in the hierarchy`,
    "Give the folder of Princeton's original WordNet 3.0 with another --wordnet",
    { file },
  );
}

/** Tables of the Open Multilingual Wordnet: words for the synsets of Princeton WordNet 3.0. */
export const omw: WordnetFormat = {
  recognises: (_, head) => /^\d{8}-[nvasr]\t(\w+:)?lemma\t/m.test(head),
  async read(inputs, draft) {
    const row = new RegExp(`^(\\d{8}-${draft.partOfSpeech[0]})\\t(?:(\\w+):)?lemma\\t([^\\t]+)`);
    for (const input of inputs) {
      const lines = await linesOf(input);
      const stated = /^#[^\t]*\t([^\t]+)/.exec(lines[0])?.[1] ?? "";
      const lexicons = new MultiMap<string, Entry>();
      for (const line of lines) {
        const [, id, language = stated, lemma] = row.exec(line) ?? [];
        if (id && lemma) lexicons.set(language, entry(id, lemma));
      }
      for (const [language, entries] of lexicons.associations()) {
        requireVersion30(
          entries.map(({ id }) => id),
          draft,
          input,
        );
        draft.lexicon(language, () => entries);
      }
    }
  },
};

/** The Collaborative Interlingual Index's table for a version of Princeton's, which lets WN-LMF borrow its hierarchy. */
export const iliMap: WordnetFormat = {
  recognises: (_, head) => /^i\d+\t\d{8}-[nvasr]\s*$/m.test(head),
  async read(inputs, draft) {
    for (const input of inputs) {
      const rows = (await linesOf(input)).map((line) => line.trim().split("\t") as [string, string?]);
      const own = rows.flatMap(([ili, id]) => (id?.endsWith(`-${draft.partOfSpeech[0]}`) ? [{ ili, id }] : []));
      requireVersion30(
        own.map(({ id }) => id),
        draft,
        input,
      );
      for (const { ili, id } of own) draft.key(id, ili);
    }
  },
};
