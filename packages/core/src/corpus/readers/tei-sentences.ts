import { SaxesParser, type SaxesTagPlain } from "saxes";
import { VerbclassError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { decodeUtf8 } from "../../io/text.ts";
import { Transcript, type TranscriptBlock, type Word } from "./transcript.ts";

/** Where a text has no `<s>`, these elements end a sentence. */
const STRETCHES = new Set(["p", "l", "head", "u", "ab", "item", "div", "text"]);

/** Gathers the words of TEI's sentences from the events of an XML parser. */
class TeiSentences {
  readonly blocks: TranscriptBlock[] = [];
  readonly transcript = new Transcript();
  words = 0;
  /** Where in the text the last sentence ended. */
  settled = 0;
  private depth = 0;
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
    if (++this.depth > LIMITS.nesting) {
      throw new VerbclassError(`elements are nested more than ${LIMITS.nesting} deep`, "Check the file", {
        line: this.xml.line,
      });
    }
    if (element === "s" && this.openSentences++ === 0) this.startSentence(attributes["xml:id"] ?? attributes.n);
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
    this.depth--;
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
    this.transcript.startSentence(id);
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
