import { basename } from "node:path";
import { quote, VerbclassError } from "@verbclass/core";
import { entry, type WordnetFormat } from "./draft.ts";
import { linesOf } from "./lines.ts";

/** `offset lex_filenum ss_type w_cnt (word lex_id)+ p_cnt (symbol offset pos source/target)*`, then frames and gloss. */
const SYNSET = /^(\d{8}) (\d\d) ([nv]) [\da-f]{2} ((?:\S+ [\da-f] )+)\d{3} ([^|]*)\|/i;
const POINTER = /([@~])i? (\d{8}) ([nv])/g;

/** Princeton's database files. Ids are as in `02084071-n`. */
export const princeton: WordnetFormat = {
  recognises: (name) => /^data\.(noun|verb)(\.\w+)?$/.test(name),
  async read(inputs, draft) {
    const members: [id: string, words: string][] = [];
    for (const input of inputs.filter(({ name }) => basename(name).startsWith(`data.${draft.partOfSpeech}`))) {
      for (const [index, line] of (await linesOf(input)).entries()) {
        if (!line || line.startsWith("  ")) continue;
        const fields = SYNSET.exec(line);
        if (!fields) {
          throw new VerbclassError(`found ${quote(line)}, expected a synset`, "Check that the file is whole", {
            file: input.name,
            line: index + 1,
          });
        }
        const [, offset, lexFile, type, words = "", pointers = ""] = fields;
        const id = `${offset}-${type}`;
        const [first = "", lexId = ""] = words.split(" ", 2);
        const sense = String(Number.parseInt(lexId, 16)).padStart(2, "0");
        draft.synset(id, first.replaceAll("_", " "));
        draft.key(id, `${first.toLowerCase()}%${type === "n" ? 1 : 2}:${lexFile}:${sense}::`);
        members.push([id, words]);
        for (const [, symbol, target, targetType] of pointers.matchAll(POINTER)) {
          if (symbol === "@") draft.link(id, `${target}-${targetType}`);
          else draft.link(`${target}-${targetType}`, id);
        }
      }
    }
    draft.lexicon("en", function* () {
      for (const [id, words] of members) for (const [, word] of words.matchAll(/(\S+) \S /g)) yield entry(id, word!);
    });
  },
};
