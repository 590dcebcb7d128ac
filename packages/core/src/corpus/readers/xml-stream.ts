import { SaxesParser, type SaxesTagPlain } from "saxes";
import { VerbclassError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { decodeUtf8 } from "../../io/text.ts";
import type { TranscriptBlock } from "./transcript.ts";

/** Makes blocks of sentences from the events of an XML parser. Elements are named without their prefix. */
export interface XmlListener {
  open(element: string, tag: SaxesTagPlain, line: number): void;
  text(text: string): void;
  close(element: string, tag: SaxesTagPlain): void;
  /** The blocks that are finished and not yet taken. */
  readonly blocks: TranscriptBlock[];
  /** What the listener holds in memory at once, as in "sentence". Its size is limited. */
  readonly unit: string;
  /** How many of these it has finished. */
  readonly units: number;
}

const localName = (name: string) => name.slice(name.indexOf(":") + 1);

/** Yields the listener's blocks. The parser knows only XML's own five entities, so it fetches and expands nothing. */
export async function* streamXml(
  chunks: AsyncIterable<Uint8Array>,
  listener: XmlListener,
): AsyncGenerator<TranscriptBlock> {
  const xml = new SaxesParser<{ xmlns: false }>({ xmlns: false });
  let depth = 0;
  xml.on("opentag", (tag) => {
    if (++depth > LIMITS.nesting) {
      throw new VerbclassError(`elements are nested more than ${LIMITS.nesting} deep`, "Check the file");
    }
    listener.open(localName(tag.name), tag, xml.line);
  });
  xml.on("closetag", (tag) => {
    depth--;
    listener.close(localName(tag.name), tag);
  });
  xml.on("text", (text) => listener.text(text));
  xml.on("cdata", (text) => listener.text(text));
  xml.on("error", ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, "");
    throw new VerbclassError(`the XML is not well formed (${cause})`, "Check that the file is whole");
  });
  try {
    let held = 0;
    for await (const text of decodeUtf8(chunks)) {
      const { units } = listener;
      xml.write(text);
      held = listener.units === units ? held + text.length : 0;
      if (held > LIMITS.unitBytes) {
        const problem = `a ${listener.unit} is longer than ${LIMITS.unitBytes >> 20} MB`;
        throw new VerbclassError(problem, "Check the file, or parse the text in parts");
      }
      yield* listener.blocks.splice(0);
    }
    xml.close();
  } catch (error) {
    if (!(error instanceof VerbclassError) || error.place.line || error.place.file) throw error;
    throw new VerbclassError(error.problem, error.remedy, { line: xml.line });
  }
  yield* listener.blocks.splice(0);
}
