import { VerbclassError } from "../../base/errors.ts";
import type { TranscriptBlock } from "../readers/transcript.ts";
import { streamXml, type XmlListener } from "../readers/xml-stream.ts";
import { Graph, stated } from "./graph.ts";
import type { TreeTranscript } from "./tree-transcript.ts";

/** Some releases of the TIGER treebank give these as attributes of their own. */
const FEATURES = ["case", "number", "gender", "person", "tense", "mood"];

/** Each `<s>` has words `<t>`, and phrases `<nt>` with an `<edge>` to each child. A `<secedge>` is not in the tree. */
class TigerSentences implements XmlListener {
  readonly unit = "sentence";
  readonly blocks: TranscriptBlock[];
  units = 0;
  private graph: Graph | undefined;
  private phrase: string | undefined;

  constructor(private readonly trees: TreeTranscript) {
    this.blocks = trees.blocks;
  }

  open(element: string, { attributes }: { attributes: Record<string, string> }, line: number): void {
    const { graph } = this;
    const { id = attributes["xml:id"] ?? "", word, lemma, pos, morph, cat = "", idref = "", label } = attributes;
    if (element === "s") {
      if (graph) throw new VerbclassError("found a sentence <s> within another", "Check that each is closed");
      this.graph = new Graph(id, line);
    } else if (element === "subcorpus" && attributes.external) {
      throw new VerbclassError("a subcorpus lies in another file", "Give that file as input instead");
    } else if (graph && element === "t") {
      if (word === undefined || pos === undefined) {
        graph.damage("found a <t> that lacks word or pos, expected both attributes", "Correct the word", line);
      }
      const morphology = stated(morph) ?? FEATURES.flatMap((feature) => stated(attributes[feature]) ?? []).join(".");
      graph.addNode(id, { label: pos ?? "", children: [], form: word ?? "", lemma: stated(lemma), morphology }, line);
    } else if (element === "nt") {
      this.phrase = id;
      graph?.addNode(id, { label: cat, children: [] }, line);
    } else if (element === "edge" && this.phrase !== undefined) graph?.addEdge(this.phrase, idref, stated(label), line);
  }

  text(): void {}

  close(element: string): void {
    if (element === "nt") this.phrase = undefined;
    if (element !== "s") return;
    this.graph?.finish(this.trees);
    this.graph = undefined;
    this.units++;
  }
}

export async function* readTigerXml(
  chunks: AsyncIterable<Uint8Array>,
  trees: TreeTranscript,
): AsyncGenerator<TranscriptBlock> {
  const sentences = new TigerSentences(trees);
  yield* streamXml(chunks, sentences);
  if (sentences.units === 0) throw new VerbclassError("found no sentence <s>, expected TIGER-XML", "Check the file");
}
