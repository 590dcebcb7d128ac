import type { SaxesTagPlain } from "saxes";
import { quote, VerbclassError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { type Metadata, metadataOf, NO_METADATA } from "../sentence/metadata.ts";
import { addLinked, type LinkedWord } from "./linked-words.ts";
import { Transcript, type TranscriptBlock } from "./transcript.ts";
import { streamXml, type XmlListener } from "./xml-stream.ts";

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

/** A word by its attributes. Its form is still to come. */
function wordOf(element: string, attributes: Record<string, string>, line: number): LinkedWord {
  const { lemma, pos = element === "pc" ? "PUNCT" : undefined, msd, feats = msd, head, deprel, n } = attributes;
  // ParlaMint and CLARIN.SI corpora give the universal part of speech among the features.
  const upos = attributes.upos ?? /^UPosTag=([^|]*)/i.exec(msd ?? "")?.[1];
  const xpos = attributes.xpos ?? (upos && pos);
  // KorAP's TEI has the tree on the words, which name their heads by `n`.
  const id = /^\d+$/.test(head ?? "") ? n : attributes["xml:id"];
  return { id, line, form: "", lemma, upos: upos ?? pos, xpos, feats, head: head?.replace("#", ""), label: deprel };
}

/** Gathers TEI's sentences, with their trees, from the events of an XML parser. */
class TeiSentences implements XmlListener {
  readonly blocks: TranscriptBlock[] = [];
  readonly transcript = new Transcript();
  readonly unit = "sentence";
  units = 0;
  tagged = false;
  includes = false;
  /** For each open element, the metadata that holds within it. */
  private readonly enclosing = [NO_METADATA];
  private openSentences = 0;
  private id: string | undefined;
  private metadata = NO_METADATA;
  private words: LinkedWord[] = [];
  /** How many words the sentence has past the limit. */
  private excess = 0;
  /** A contraction is a `<w>` around the `<w>`s of its parts, which alone count. */
  private word: LinkedWord | undefined;
  /** Within a `<linkGrp>` that holds a tree, the place of the head among the two targets of a link. */
  private headTarget: number | undefined;
  private readonly links = new Map<string, { head: string; label: string; line: number }>();

  open(element: string, { attributes }: SaxesTagPlain, line: number): void {
    const outer = this.enclosing.at(-1)!;
    const own = metadataIn(element, attributes);
    this.enclosing.push(own === NO_METADATA ? outer : { ...outer, ...own });
    if (element === "w" || element === "pc") this.word = wordOf(element, attributes, line);
    else if (element === "s" && this.openSentences++ === 0) this.nextSentence(attributes["xml:id"] ?? attributes.n);
    else if (element === "linkGrp") this.openLinks(attributes);
    else if (element === "link" && this.headTarget !== undefined) this.link(attributes, this.headTarget, line);
    else if (element === "include") this.includes = true;
    else if (own !== NO_METADATA && this.openSentences === 0) this.nextSentence();
  }

  text(text: string): void {
    if (this.word) this.word.form += text;
  }

  close(element: string, { attributes }: SaxesTagPlain): void {
    this.enclosing.pop();
    if (this.word && (element === "w" || element === "pc")) {
      this.word.form = this.word.form.trim() || (attributes.norm ?? "");
      this.add(this.word);
      if (element === "w" && (this.word.lemma || this.word.upos)) this.tagged = true;
      this.word = undefined;
    } else if (element === "linkGrp") this.headTarget = undefined;
    else if (element === "s" ? --this.openSentences === 0 : this.openSentences === 0 && STRETCHES.has(element)) {
      this.nextSentence();
    }
  }

  /** A sentence past the limit is refused at once. While more of it follows, blocks go on to bring that to light. */
  private add(word: LinkedWord): void {
    if (this.excess === 0 && this.words.push(word) <= LIMITS.sentenceTokens) return;
    if (this.excess === 0) addLinked(this.transcript, this.words.splice(0));
    if (this.excess++ % LIMITS.sentenceTokens === 0) this.blocks.push(this.transcript.take());
  }

  /** Writes the sentence so far, and starts another. */
  nextSentence(id?: string): void {
    const { words, links, transcript } = this;
    for (const word of links.size > 0 ? words : []) {
      const link = links.get(word.id!);
      if (link) Object.assign(word, { head: link.head === this.id ? word.id : link.head, label: link.label });
      links.delete(word.id!);
    }
    const [stray] = links;
    if (stray && this.excess === 0) {
      const problem = `a link names the word ${quote(stray[0])}, which lies outside its sentence`;
      transcript.reject(new VerbclassError(problem, "Correct the link"), stray[1].line);
    } else addLinked(transcript, words, this.id, this.metadata);
    if (transcript.full) this.blocks.push(transcript.take());
    links.clear();
    this.words = [];
    this.excess = 0;
    this.id = id;
    this.metadata = this.enclosing.at(-1)!;
    this.units++;
  }

  /** Other groups of links hold semantic roles, alignments, or a second tree in a national scheme. */
  private openLinks({ type = "", targFunc = "" }: Record<string, string>): void {
    if (!/^(UD-SYN|syntax|dependenc(y|ies))$/i.test(type) && (type || !targFunc.includes("head"))) return;
    if (this.openSentences === 0) {
      throw new VerbclassError("a <linkGrp> with a tree stands outside any <s>", "Move each tree into its sentence");
    }
    this.headTarget = /\shead$/.test(targFunc) ? 1 : 0;
  }

  private link({ target = "", ana = "" }: Record<string, string>, headTarget: number, line: number): void {
    const targets = target.replaceAll("#", "").trim().split(/\s+/);
    // ParlaMint writes `ud-syn:nsubj_pass` for `nsubj:pass`.
    const label = ana.replace(/^#|^[\w-]+:/, "").replaceAll("_", ":");
    const head = label === "root" ? targets[1 - headTarget] : targets[headTarget];
    if (this.links.size <= LIMITS.sentenceTokens) this.links.set(targets[1 - headTarget] ?? "", { head, label, line });
  }
}

export async function* transcribeTei(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<TranscriptBlock> {
  const sentences = new TeiSentences();
  yield* streamXml(chunks, sentences);
  sentences.nextSentence();
  if (!sentences.tagged) {
    throw new VerbclassError(
      "found no <w> element with a lemma or a tag, expected tagged TEI",
      sentences.includes
        ? "This file only includes others: give those, as in corpus/*/*.ana.xml"
        : "Tag or parse the text first",
    );
  }
  yield* sentences.blocks;
  yield sentences.transcript.take();
}
