import { VerbclassError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { metadataOf } from "../sentence/metadata.ts";
import { comments } from "./comments.ts";
import { lineEnd, type Outline, startsLine } from "./outline.ts";

const LESS_THAN = 60;
/** A line that is one tag. A token such as `<` has tabs after it. */
const TAG = /^<[^\t]*>\s*$/;
const SENTENCE_TAG = /^<\/?(s|sentence)[\s>]/;
const ATTRIBUTE = /\s([^\s=]+)=(?:"([^"]*)"|'([^']*)'|([^\s>]*))/g;
const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"', "&apos;": "'" };

/** The text with XML's five entities replaced, as CWB replaces them. */
export function unescaped(text: string): string {
  return text.replace(/&(lt|gt|amp|quot|apos);/g, (entity) => ENTITIES[entity]);
}

const structureOf = (tag: string) => /^<\/?([^\s/>]*)/.exec(tag)![1];

function attributesOf(tag: string): [string, string][] {
  const structure = structureOf(tag);
  return [...tag.matchAll(ATTRIBUTE)]
    .filter(([, name]) => name !== "id" || !SENTENCE_TAG.test(tag))
    .map(([, name, ...values]) => [`${structure}_${name}`, unescaped(values.join(""))]);
}

/** The tags of a vertical file, as in `<text year="1999">` and `<s>`. As in CWB, no structure contains its own kind. */
export const structures: Outline = {
  read(text, start, end) {
    // As Latin-1, each byte is one character, so places in the line are offsets.
    const line = text.toString("latin1", start, end);
    if (!TAG.test(line)) return line.includes("\t") ? undefined : comments.read(text, start, end);
    if (!SENTENCE_TAG.test(line)) return "nothing";
    const found = /\sid=["']([^"']+)/.exec(line);
    const id = found?.[1] ?? "";
    const idStart = start + (found?.index ?? 0) + ' id="'.length;
    return { idStart, idEnd: idStart + Math.min(id.length, LIMITS.quotedBytes) };
  },

  after(before, lines) {
    const open = new Map(before.map((tag) => [structureOf(tag), tag]));
    for (let at = lines.indexOf(LESS_THAN); at >= 0; at = lines.indexOf(LESS_THAN, at + 1)) {
      if (!startsLine(lines, at)) continue;
      const tag = lines.toString("utf8", at, lineEnd(lines, at)).trimEnd();
      if (!TAG.test(tag) || /^<[!?]|\/>$/.test(tag)) continue;
      const structure = structureOf(tag);
      open.delete(structure);
      if (tag[1] !== "/") open.set(structure, tag);
      if (open.size > LIMITS.nesting) {
        throw new VerbclassError(`structures are nested more than ${LIMITS.nesting} deep`, "Check the file");
      }
    }
    return [...open.values()];
  },

  metadata(open) {
    // A structure within the sentence, such as a name that starts with its first token, does not describe it.
    const sentence = open.findIndex((tag) => SENTENCE_TAG.test(tag));
    return metadataOf((sentence < 0 ? open : open.slice(0, sentence + 1)).flatMap(attributesOf));
  },
};
