import { VerbclassError } from "../../base/errors.ts";
import { type Dialect, isListOfObjects, shown } from "./json-values.ts";
import type { Word } from "./transcript.ts";

interface SpacyToken {
  id: number;
  start: number;
  end: number;
  lemma?: string;
  pos?: string;
  tag?: string;
  morph?: string;
  dep?: string;
  /** The head's id; a root's is its own. */
  head?: number;
}

interface SpacyDocument {
  text: string;
  sents?: { start: number }[];
  tokens: SpacyToken[];
}

const ROOT = -1;

function damaged(problem: string): VerbclassError {
  return new VerbclassError(problem, "Write the document with Doc.to_json() and leave it unchanged");
}

/** Python counts characters where JavaScript counts the halves of some, such as emoji. */
function formsOf({ text, tokens }: SpacyDocument): string[] {
  const characters = /[\ud800-\udbff]/.test(text) ? [...text] : undefined;
  const { length } = characters ?? text;
  const slice = (start: number, end: number) => characters?.slice(start, end).join("") ?? text.slice(start, end);
  let before = 0;
  // Tokens cover all of the text but for single spaces, so a text that was changed afterwards shows.
  const follows = (start: number) => start === before || (start === before + 1 && slice(before, start) === " ");
  const forms = tokens.map(({ id, start, end }, index) => {
    if (id !== index) throw damaged(`found token id ${JSON.stringify(id)?.slice(0, 60)}, expected ${index}`);
    if (!(follows(start) && end > start && end <= length))
      throw damaged(`the offsets of token ${id} do not fit the text`);
    before = end;
    return slice(start, end);
  });
  if (!follows(length)) throw damaged("the text goes on after the last token");
  return forms;
}

/** Each token's head, past any white space that the parser made a head. */
function headsOf(tokens: readonly SpacyToken[], blank: readonly boolean[]): (number | undefined)[] {
  const heads = tokens.map(({ id, head }) => (head === id ? ROOT : head));
  const isBlank = (head: number | undefined): head is number => blank[head ?? ROOT] === true;
  heads.forEach((_, id) => {
    const path = [id];
    let head = heads[id];
    for (; isBlank(head); head = heads[head]) {
      if (path.push(head) > tokens.length) throw damaged(`the heads above token ${id} form a cycle and no tree`);
    }
    for (const below of path) heads[below] = head;
  });
  return heads;
}

function sentences(document: SpacyDocument): { words: Word[] }[] | undefined {
  const { text, tokens, sents = [] } = document;
  if (typeof text !== "string" || !isListOfObjects(tokens) || !isListOfObjects(sents)) return undefined;
  if (tokens.length > 0 && !tokens.some((token) => "start" in token)) return undefined;
  const forms = formsOf(document);
  const blank = forms.map((form) => form.trim() === "");
  const heads = headsOf(tokens, blank);
  const groups: SpacyToken[][] = [[]];
  /** By id: the token's place in its sentence, from 1. */
  const places: number[] = [];
  for (const token of tokens) {
    while (token.start >= (sents[groups.length]?.start ?? Number.POSITIVE_INFINITY)) groups.push([]);
    places.push(blank[token.id] ? 0 : groups.at(-1)!.push(token));
  }
  const headIn = (group: SpacyToken[], id: number) => {
    const head = heads[id];
    if (head === undefined || head === ROOT) return head && 0;
    if (group[places[head] - 1]?.id === head) return places[head];
    throw damaged(`token ${id} has the head ${shown(head)}, which lies outside its sentence`);
  };
  return groups.map((group) => ({
    words: group.map(({ id, lemma, pos, tag, morph, dep }) => ({
      form: forms[id],
      lemma,
      upos: pos,
      xpos: tag,
      feats: morph,
      head: headIn(group, id),
      label: dep,
    })),
  }));
}

export const SPACY: Dialect = { expected: "a spaCy document with text and tokens", sentences };
