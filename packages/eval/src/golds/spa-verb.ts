import { readSheet } from "@verbclass/core";
import type { GoldFormat } from "../gold.ts";

/** A number, then at least three words and no other number. */
const CLASS_LINE = /^\uFEFF?\d+([\t,;]\p{L}[^\t,;\d]*){3,}[\t,;\s]*$/u;

/** SpA-Verb (Majewska and others 2020): on each line the number of a class and all its verbs. */
export const spaVerb: GoldFormat = {
  async read(inputs) {
    for (const input of inputs) {
      if (!CLASS_LINE.test((await input.head()).split("\n", 1)[0])) continue;
      const classes = new Map<string, string[]>();
      for (const { cells } of await readSheet(input, ["class"])) {
        const [name = "", ...verbs] = cells;
        for (const verb of new Set(verbs)) if (verb) classes.set(verb, [...(classes.get(verb) ?? []), name]);
      }
      return classes;
    }
    return undefined;
  },
};
