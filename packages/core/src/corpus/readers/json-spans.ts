// Finds lists and objects in JSON text by their brackets alone. Whether they are well formed is left to the parsers.
const QUOTE = 34;
const BACKSLASH = 92;
/** With this bit set, a square bracket has the code of the curly one. */
const CURLY = 32;
const OPENING = 123;
const CLOSING = 125;

/** Goes from one opening bracket to the next, through a text that comes in pieces. */
export class Openings {
  private inString = false;
  private escaped = false;

  /** The offset of the next opening bracket that is in no string, or the length of the piece. */
  next(text: string, from: number): number {
    for (let at = from; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (this.escaped) this.escaped = false;
      else if (code === QUOTE) this.inString = !this.inString;
      else if (this.inString) this.escaped = code === BACKSLASH;
      else if ((code | CURLY) === OPENING) return at;
    }
    return text.length;
  }
}

/** The offset past the list or object that opens at `start`, or 0 if it goes on past the text or is nested too deep. */
export function endOfValue(text: string, start: number, mostDepth: number): number {
  for (let at = start, depth = 0; at < text.length; ) {
    const code = text.charCodeAt(at++);
    if (code === QUOTE) {
      for (let inner = 0; inner !== QUOTE && at < text.length; ) {
        inner = text.charCodeAt(at++);
        if (inner === BACKSLASH) at++;
      }
    } else if ((code | CURLY) === OPENING) {
      if (++depth > mostDepth) return 0;
    } else if ((code | CURLY) === CLOSING && --depth === 0) return at;
  }
  return 0;
}
