import { defineReader } from "../../plugins/reading.ts";
import { CORENLP } from "./corenlp.ts";
import { jsonFormat } from "./json.ts";
import type { Dialect } from "./json-values.ts";
import { SPACY } from "./spacy.ts";
import { STANZA, TRANKIT } from "./stanza.ts";

/** A document's text may fill all of an input's head, so the parser is told by each unit and not by the head. */
export const json = defineReader({
  name: "json",
  summary: "The JSON of spaCy, Stanza, Trankit or CoreNLP: one document, a list of them, or one on each line",
  extensions: [".json", ".jsonl", ".ndjson"],
  recognises: (head) => /^[\s[\],]*\{\s*"/.test(head) || /^\s*\[[\s[\],]*$/.test(head),
  create: () => jsonFormat([SPACY, STANZA, TRANKIT, CORENLP]),
});

/** A reader that takes the JSON of one parser alone. It is used only where `--from` names it. */
function only(name: string, summary: string, dialect: Dialect) {
  return defineReader({ name, summary, extensions: [], recognises: () => false, create: () => jsonFormat([dialect]) });
}

export const spacy = only("spacy", "spaCy's Doc.to_json()", SPACY);
export const stanza = only("stanza", "Stanza's Document.to_dict() or to_serialized()", STANZA);
export const trankit = only("trankit", "Trankit's documents or sentences as JSON", TRANKIT);
export const corenlp = only("corenlp", "CoreNLP's JSON with basicDependencies", CORENLP);
