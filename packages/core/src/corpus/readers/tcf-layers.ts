import type { SaxesTagPlain } from "saxes";
import { quote, VerbclassError } from "../../base/errors.ts";
import { addLinked, type LinkedWord } from "./linked-words.ts";
import { Transcript, type TranscriptBlock } from "./transcript.ts";
import { streamXml, type XmlListener } from "./xml-stream.ts";

const idsIn = (list = "") => list.match(/\S+/g) ?? [];

/** TCF's tools spell values out, as in `nominative` and `singular`, or shorten them as TIGER does. */
function featureOf(name: string, value: string): string {
  const short = /^(case|gender)$/i.test(name) ? value.replace(/^(nom|gen|dat|acc|masc|fem|neut).*/i, "$1") : value;
  return `${name}=${short.replace(/^singular$/i, "sg").replace(/^plural$/i, "pl")}`;
}

/** Joins the layers of a TCF document. Each layer covers the whole text, so the document is held until its end. */
class TcfLayers implements XmlListener {
  readonly blocks: TranscriptBlock[] = [];
  readonly unit = "TCF document";
  units = 0;
  private readonly words = new Map<string, LinkedWord>();
  /** By element: the ids of the tokens in each sentence, and of the dependents in each parse. */
  private readonly groups = {
    sentence: [] as { id?: string; tokens: string[] }[],
    parse: [] as { tokens: string[] }[],
  };
  /** The tokens that a parser made up, such as an elided verb. */
  private readonly empty = new Set<string>();
  private readonly path: string[] = [];
  private content = "";
  private line = 0;
  /** The tokens of the open morphological analysis. */
  private analysed: LinkedWord[] = [];
  private constituents = false;

  open(element: string, { attributes }: SaxesTagPlain, line: number): void {
    this.path.push(element);
    this.content = "";
    this.line = line;
    const { tokenIDs, govIDs, depIDs, func } = attributes;
    switch (this.place()) {
      case "sentences/sentence":
        return void this.groups.sentence.push({ id: attributes.ID, tokens: idsIn(tokenIDs) });
      case "depparsing/parse":
        return void this.groups.parse.push({ tokens: [] });
      case "emptytoks/emptytok":
        return void this.empty.add(attributes.ID);
      case "parsing/parse":
        this.constituents = true;
        return;
      case "morphology/analysis":
        // Of several analyses, the first counts.
        this.analysed = this.named(tokenIDs).filter(({ feats }) => feats === undefined);
        return;
      case "parse/dependency":
        for (const id of idsIn(depIDs)) {
          const word = this.words.get(id);
          this.groups.parse.at(-1)?.tokens.push(id);
          // Of several heads, the first counts.
          if (word && word.head === undefined) Object.assign(word, { head: idsIn(govIDs)[0] ?? id, label: func });
        }
    }
  }

  text(text: string): void {
    this.content += text;
  }

  close(element: string, { attributes }: SaxesTagPlain): void {
    const { ID, tokenIDs, name } = attributes;
    const content = this.content.trim();
    const place = this.place();
    if (place === "tokens/token") {
      if (ID === undefined || this.words.has(ID)) {
        throw new VerbclassError("a <token> has no ID of its own", "Give each token a different ID");
      }
      this.words.set(ID, { id: ID, form: content, line: this.line });
    } else if (place === "lemmas/lemma") for (const word of this.named(tokenIDs)) word.lemma ??= content;
    else if (place === "POStags/tag") for (const word of this.named(tokenIDs)) word.upos ??= content;
    else if (place === "fs/f" && name && this.path.at(-3) === "tag") {
      for (const word of this.analysed) word.feats = `${word.feats ?? ""}|${featureOf(name, content)}`;
    } else if (element === "TextCorpus") this.finish();
    this.content = "";
    this.path.pop();
  }

  /** The open element with its parent, as in `lemmas/lemma`. */
  private place(): string {
    return `${this.path.at(-2)}/${this.path.at(-1)}`;
  }

  private named(ids: string | string[] | undefined): LinkedWord[] {
    return (Array.isArray(ids) ? ids : idsIn(ids)).map((id) => {
      const word = this.words.get(id);
      if (word) return word;
      throw new VerbclassError(
        `there is no token ${quote(id)}`,
        "Check that the layer of tokens is whole and comes first",
      );
    });
  }

  private finish(): void {
    const { words, groups, empty } = this;
    if (words.size === 0) {
      throw new VerbclassError(
        "found TCF without tokens",
        "Add a tokeniser, a tagger and a dependency parser to the chain",
      );
    }
    if (this.constituents && groups.parse.length === 0) {
      throw new VerbclassError(
        "found TCF with constituents and no dependencies",
        "Add a dependency parser to the chain",
      );
    }
    const places = new Map([...words.keys()].map((id, place) => [id, place]));
    const inOrder = (ids: string[]) =>
      this.named([...new Set(ids)].filter((id) => !empty.has(id))).sort(
        (a, b) => places.get(a.id!)! - places.get(b.id!)!,
      );
    const sentences: { id?: string; tokens: string[] }[] = groups.sentence.length > 0 ? groups.sentence : groups.parse;
    if (sentences.length === 0) {
      throw new VerbclassError(
        "found TCF without sentences",
        "Add a sentence splitter and a dependency parser to the chain",
      );
    }
    // What depends on a made-up token becomes a root, as under an empty node of CoNLL-U.
    for (const word of words.values()) if (empty.has(word.head!)) word.head = word.id;
    const transcript = new Transcript();
    for (const { id, tokens } of sentences) {
      addLinked(transcript, inOrder(tokens), id);
      if (transcript.full) this.blocks.push(transcript.take());
    }
    this.blocks.push(transcript.take());
    words.clear();
    empty.clear();
    groups.sentence = [];
    groups.parse = [];
    this.units++;
  }
}

export async function* transcribeTcf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<TranscriptBlock> {
  const layers = new TcfLayers();
  yield* streamXml(chunks, layers);
  if (layers.units === 0)
    throw new VerbclassError("found no <TextCorpus>, expected TCF", "Check the format of the file");
}
