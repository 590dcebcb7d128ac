// Writes a lexicon in TEI Lex-0, the baseline encoding that dictionary tools import. A verb is an entry, each of its
// frames a sense, and a fixed expression a related entry within it.
import { type Citation, type Lexicon, type LexiconEntry, nameOf } from "@verbclass/core";
import { DefaultMap } from "mnemonist";
import { frameParts, isPrepositionPart } from "../grammar/frame.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
/** XML has no way to write these. */
const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const escaped = (text: string) => text.replace(/[&<>"]/g, (sign) => ENTITIES[sign]).replace(FORBIDDEN, "\ufffd");

/** A line with one element. It is left out if it has no content. */
function leaf(name: string, attributes: Record<string, string | undefined>, content: string | number | undefined) {
  const given = Object.entries(attributes).map(([key, value]) => (value ? ` ${key}="${escaped(value)}"` : ""));
  return content === undefined || content === ""
    ? []
    : [`<${name}${given.join("")}>${escaped(`${content}`)}</${name}>`];
}

/** @param start The element's name and attributes. */
function parent(start: string, lines: readonly string[]): string[] {
  return [`<${start}>`, ...lines.map((line) => `  ${line}`), `</${start.split(" ", 1)[0]}>`];
}

function citation({ text, id, marks = [] }: Citation): string[] {
  let [quote, done] = ["", 0];
  for (const { slot, start, end } of marks) {
    quote += escaped(text.slice(done, start)) + leaf("seg", { type: slot }, text.slice(start, end)).join("");
    done = end;
  }
  return parent('cit type="example"', [`<quote>${quote}${escaped(text.slice(done))}</quote>`, ...leaf("bibl", {}, id)]);
}

function sense(row: LexiconEntry, id: string): string[] {
  const { frame, role, count, share, confidence, reason, obligatory, optional, fillers = {}, examples = [] } = row;
  const phrases = frameParts(frame)?.filter(isPrepositionPart) ?? [];
  return parent(`sense xml:id="${id}"`, [
    ...parent("gramGrp", [
      ...leaf("gram", { type: "valency" }, frame),
      ...phrases.flatMap((part, at) =>
        leaf("gram", { type: "government", subtype: role?.split(",")[at] }, part.slice(1)),
      ),
    ]),
    ...leaf("usg", { type: "frequency" }, count),
    ...Object.entries({
      share,
      confidence,
      reason,
      obligatory: obligatory?.join(", "),
      optional: optional?.join(", "),
    }).flatMap(([type, content]) => leaf("note", { type }, content)),
    ...Object.entries(fillers).flatMap(([n, heads]) => leaf("note", { type: "fillers", n }, heads.join(", "))),
    ...examples.flatMap(citation),
  ]);
}

function grouped(rows: readonly LexiconEntry[], keyOf: (row: LexiconEntry) => string): Map<string, LexiconEntry[]> {
  const groups = new DefaultMap<string, LexiconEntry[]>(() => []);
  for (const row of rows) groups.get(keyOf(row)).push(row);
  return new Map(groups);
}

/** A name that XML allows as an id, and that stays the same when the lexicon grows. Different texts get different names. */
const idOf = (text: string) => text.replace(/[^a-zA-Z\däöüÄÖÜß]/gu, (sign) => `_${sign.codePointAt(0)!.toString(16)}_`);

function entry(lemma: string, type: string, id: string, lang: string, lines: readonly string[]): string[] {
  const form = parent('form type="lemma"', leaf("orth", {}, lemma));
  return parent(`entry xml:id="${id}" xml:lang="${lang}" type="${type}"`, [...form, ...lines]);
}

function verbEntry(verb: string, rows: readonly LexiconEntry[], lang: string): string[] {
  const id = `v.${idOf(verb)}`;
  const uses = [...grouped(rows, ({ expression = "" }) => expression)].flatMap(([expression, own]) => {
    const ownId = expression ? `${id}-${idOf(expression)}` : id;
    const senses = own.flatMap((row) => sense(row, `${ownId}.${idOf(row.frame)}`));
    return expression ? entry(expression, "relatedEntry", ownId, lang, senses) : senses;
  });
  return entry(verb, "mainEntry", id, lang, [
    ...parent("gramGrp", leaf("gram", { type: "pos", norm: "VERB" }, "verb")),
    ...leaf("note", { type: "auxiliary" }, rows[0].auxiliary),
    ...leaf("note", { type: "passive" }, rows[0].passive),
    ...uses,
  ]);
}

function header(lang: string): string[] {
  return parent("teiHeader", [
    ...parent("fileDesc", [
      ...parent("titleStmt", leaf("title", {}, "Valency lexicon")),
      ...parent("publicationStmt", [
        ...leaf("publisher", {}, "Unpublished; made with verbclass"),
        ...parent("availability", leaf("licence", {}, "The examples are under the licence of their corpus.")),
      ]),
    ]),
    ...parent(
      "profileDesc",
      parent("langUsage", [
        ...leaf("language", { ident: lang, role: "objectLanguage" }, lang),
        ...leaf("language", { ident: "en", role: "workingLanguage" }, "en"),
      ]),
    ),
  ]);
}

export function* teiLines({ settings, entries }: Lexicon): Generator<string> {
  const code = nameOf(settings.lang ?? "");
  const lang = /^[a-z]{2,3}(?:-[a-z\d]{2,8})*$/i.test(code) ? code : "und";
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<TEI xmlns="http://www.tei-c.org/ns/1.0" type="lex-0">\n';
  yield `${header(lang).join("\n")}\n<text>\n<body>\n`;
  for (const [verb, rows] of grouped(entries, (row) => row.verb)) yield `${verbEntry(verb, rows, lang).join("\n")}\n`;
  yield "</body>\n</text>\n</TEI>\n";
}
