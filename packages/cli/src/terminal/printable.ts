import type { Pieces } from "@verbclass/core";

/** The control characters that a terminal would obey, which are all but the tab and the line feed. */
const CONTROLS = /[^\P{Cc}\t\n]/gu;

/** Text from a corpus with its control characters spelt out as in JSON, so that it cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export async function* printablePieces(pieces: Pieces): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for await (const piece of pieces) {
    yield printable(typeof piece === "string" ? piece : decoder.decode(piece, { stream: true }));
  }
}
