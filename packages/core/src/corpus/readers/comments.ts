import { LIMITS } from "../../base/limits.ts";
import { type Metadata, metadataOf, NO_METADATA } from "../sentence/metadata.ts";
import { lineEnd, type Outline, startsLine } from "./outline.ts";

const LINE_FEED = 10;
const SPACE = 32;
const HASH = 35;
const EQUALS = 61;
const SENT_ID = Buffer.from("sent_id");
const NEWDOC = Buffer.from("newdoc");

/** These comments repeat the sentence's words, mark paragraphs or describe the file, so they are no metadata. */
const NOT_METADATA = /^(sent_id$|text($|[_[])|\w+_text$|translit$|newpar|global\.)/;
/** The first of these comments ends a document's header and starts what is said of its first sentence. */
const AFTER_HEADER = /^#\s*(newpar|sent_id|text)\b/;
const OF_DOCUMENT = /^#\s*(newdoc|meta::)/;

/** The offset after the keyword of the comment that starts at `hash`, or -1 if it has another keyword. */
function afterKeyword(text: Buffer, hash: number, keyword: Buffer): number {
  let at = text[hash + 1] === SPACE ? hash + 2 : hash + 1;
  for (let i = 0; i < keyword.length; i++) if (text[at++] !== keyword[i]) return -1;
  return text[at] > SPACE && text[at] !== EQUALS ? -1 : at;
}

/**
 * The run of comments that ends where a line starts. It passes over ranges and empty nodes before token 1.
 * @param skipped Comments with this keyword are left out without being decoded.
 */
function commentsAbove(text: Buffer, end: number, skipped?: Buffer): string[] {
  const comments: string[] = [];
  for (let feed = lineStart(text, end) - 1; feed > 0; ) {
    const start = lineStart(text, feed);
    if (start === feed) break;
    if (text[start] !== HASH || !skipped || afterKeyword(text, start, skipped) < 0) {
      const line = text.toString("utf8", start, feed).trim();
      if (line.startsWith("#")) comments.push(line);
      else if (!/^(1-|0\.)\d/.test(line)) break;
    }
    feed = start - 1;
  }
  return comments.reverse();
}

function lineStart(text: Buffer, at: number): number {
  let start = Math.min(at, text.length);
  while (start > 0 && text[start - 1] !== LINE_FEED) start--;
  return start;
}

/** The comments that hold for the whole of the document whose `# newdoc` starts at `hash`. */
function headerAt(text: Buffer, hash: number): string[] {
  let end = hash;
  while (text[end] === HASH) end = lineEnd(text, end) + 1;
  const run = commentsAbove(text, end);
  const first = run.findIndex((line) => /^# ?newdoc/.test(line));
  const last = run.findIndex((line, at) => at > first && AFTER_HEADER.test(line));
  // A header that a blank line follows has no sentence of its own to describe.
  const until = last < 0 && !(text[end] > SPACE) && end < text.length ? run.length : last;
  return run.filter((line, at) => OF_DOCUMENT.test(line) || (at > first && at < until));
}

function pairsOf(comments: readonly string[]): [string, string][] {
  return comments.flatMap((line): [string, string][] => {
    const equals = line.indexOf("=");
    const key = line.slice(1, Math.max(equals, 0)).trim();
    if (key === "" || NOT_METADATA.test(key)) return [];
    return [[/^newdoc([ _]id)?$/.test(key) ? "document" : key, line.slice(equals + 1)]];
  });
}

const documents = new WeakMap<readonly string[], Metadata>();

/** The comments of CoNLL-U, as in `# newdoc id = a1` and `# speaker = Kim`. */
export const comments: Outline = {
  read(text, start, end) {
    if (text[start] !== HASH) return undefined;
    let at = afterKeyword(text, start, SENT_ID);
    if (at < 0) return "nothing";
    while (at < end && (text[at] === SPACE || text[at] === EQUALS)) at++;
    return { idStart: at, idEnd: Math.min(end, at + LIMITS.quotedBytes) };
  },

  after(open, lines) {
    for (let at = lines.lastIndexOf(HASH); at >= 0; at = at > 0 ? lines.lastIndexOf(HASH, at - 1) : -1) {
      if (afterKeyword(lines, at, NEWDOC) >= 0 && startsLine(lines, at)) return headerAt(lines, at);
    }
    return open;
  },

  metadata(open, above) {
    const document = open.length === 0 ? NO_METADATA : (documents.get(open) ?? metadataOf(pairsOf(open)));
    if (open.length > 0) documents.set(open, document);
    const own = pairsOf(commentsAbove(above, above.length, SENT_ID));
    return own.length > 0 ? { ...document, ...metadataOf(own) } : document;
  },
};
