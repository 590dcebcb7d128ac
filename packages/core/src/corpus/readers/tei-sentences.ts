import { SaxesParser, type SaxesTagPlain } from "saxes";
import { VerbclassError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { decodeUtf8 } from "../../io/text.ts";
import { type Metadata, metadataOf, NO_METADATA } from "../sentence/metadata.ts";
import { Transcript, type TranscriptBlock, type Word } from "./transcript.ts";

/** Where a text has no `<s>`, these elements end a sentence. */
const STRETCHES = new Set(["p", "l", "head", "u", "sp", "ab", "item", "div", "text"]);

/** What an element says of the sentences within it. */
function metadataIn(element: string, attributes: Record<string, string>): Metadata {
  if (element === "TEI") return metadataOf([["document", attributes["xml:id"]]]);
  if (!/^(text|div|u|sp)$/.test(element)) return NO_METADATA;
  return metadataOf([
    [`${element}_id`, attributes["xml:id"]],
    [`${element}_type`, attributes.type],
    ["who", attributes.who?.replaceAll("#", "")],
  ]);
}

/** Gathers the words of TEI's sentences from the events of an XML parser. */
class TeiSentences {
  readonly blocks: TranscriptBlock[] = [];
  readonly transcript = new Transcript();
  words = 0;
  /** Where in the text the last sentence ended. */
  settled = 0;
  /** For each open element, the metadata that holds within it. */
  private readonly enclosing = [NO_METADATA];
  private openSentences = 0;
  /** A contraction is a `<w>` around the `<w>`s of its parts, which alone count. */
  private word: Word | undefined;
  private line = 0;

  constructor(private readonly xml: SaxesParser<{ xmlns: false }>) {
    xml.on("opentag", (tag) => this.open(tag));
    xml.on("closetag", (tag) => this.close(tag));
    xml.on("text", (text) => this.write(text));
    xml.on("cdata", (text) => this.write(text));
  }

  private open({ name, attributes }: SaxesTagPlain): void {
    const element = localName(name);
    const outer = this.enclosing.at(-1)!;
    const own = metadataIn(element, attributes);
    if (this.enclosing.push(own === NO_METADATA ? outer : { ...outer, ...own }) > LIMITS.nesting + 1) {
      throw new VerbclassError(`elements are nested more than ${LIMITS.nesting} deep`, "Check the file", {
        line: this.xml.line,
      });
    }
    if (element === "s" && this.openSentences++ === 0) this.startSentence(attributes["xml:id"] ?? attributes.n);
    else if (own !== NO_METADATA && this.openSentences === 0) this.startSentence(undefined);
    if (element !== "w" && element !== "pc") return;
    const { lemma, pos = element === "pc" ? "PUNCT" : undefined, msd } = attributes;
    // ParlaMint and CLARIN.SI corpora give the universal part of speech among the features.
    const upos = msd?.startsWith("UPosTag=") ? msd.slice("UPosTag=".length).split("|", 1)[0] : undefined;
    this.word = { form: "", lemma, upos: upos ?? pos, xpos: upos && pos, feats: msd };
    this.line = this.xml.line;
  }

  private write(text: string): void {
    if (this.word) this.word.form += text;
  }

  private close({ name, attributes }: SaxesTagPlain): void {
    const element = localName(name);
    this.enclosing.pop();
    if (this.word && (element === "w" || element === "pc")) {
      this.word.form = this.word.form.trim() || (attributes.norm ?? "");
      this.transcript.add(this.word, this.line);
      if (this.word.lemma) this.words++;
      this.word = undefined;
    } else if (element === "s" ? --this.openSentences === 0 : this.openSentences === 0 && STRETCHES.has(element)) {
      this.startSentence(undefined);
    }
  }

  private startSentence(id: string | undefined): void {
    if (this.transcript.full) this.blocks.push(this.transcript.take());
    this.transcript.startSentence(id, this.enclosing.at(-1));
    this.settled = this.xml.position;
  }
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** The parser knows only XML's own five entities, so it fetches and expands nothing. */
export async function* transcribeTei(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<TranscriptBlock> {
  const xml = new SaxesParser<{ xmlns: false }>({ xmlns: false });
  const sentences = new TeiSentences(xml);
  xml.on("error", ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, "");
    throw new VerbclassError(`the XML is not well formed (${cause})`, "Check that the file is whole", {
      line: xml.line,
    });
  });
  for await (const text of decodeUtf8(chunks)) {
    xml.write(text);
    if (xml.position - sentences.settled > LIMITS.unitBytes) {
      throw new VerbclassError(`a sentence is longer than ${LIMITS.unitBytes >> 20} MB`, "Check the file", {
        line: xml.line,
      });
    }
    yield* sentences.blocks.splice(0);
  }
  xml.close();
  if (sentences.words === 0) {
    throw new VerbclassError("found no <w> element with a lemma, expected tagged TEI", "Tag or parse the text first");
  }
  yield sentences.transcript.take();
}
