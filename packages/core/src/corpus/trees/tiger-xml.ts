import { SaxesParser, type SaxesTagPlain } from "saxes";
import { VerbclassError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { Graph, stated } from "./graph.ts";
import { requireLength, type TreeParser, type TreeSink } from "./tree.ts";

/** Releases of the TIGER treebank from 2.1 on also give these as attributes of their own. */
const FEATURES = ["case", "number", "gender", "person", "tense", "mood"];

/** Reads TIGER-XML: each `<s>` has words `<t>`, and phrases `<nt>` with an `<edge>` to each child. */
export class TigerXmlParser implements TreeParser {
  private readonly xml = new SaxesParser<{ xmlns: false }>({ xmlns: false });
  private graph: Graph | undefined;
  private phrase: string | undefined;
  private depth = 0;
  /** Where in the text the last sentence ended. */
  private settled = 0;

  constructor(sink: TreeSink) {
    const { xml } = this;
    xml.on("opentag", (tag) => this.open(tag));
    xml.on("closetag", ({ name }) => {
      this.depth--;
      if (name === "nt") this.phrase = undefined;
      if (name !== "s") return;
      this.graph?.finish(sink);
      this.graph = undefined;
      this.settled = xml.position;
    });
    xml.on("error", ({ message }) => {
      throw this.refusal(`the XML is not well formed (${message.replace(/^\d+:\d+: |\.$/g, "")})`);
    });
  }

  write(text: string): void {
    this.xml.write(text);
    requireLength(this.xml.position - this.settled, this.xml.line);
  }

  end(): void {
    if (this.settled === 0 && this.depth === 0) throw this.refusal("found no sentence <s>, expected TIGER-XML");
    this.xml.close();
  }

  private refusal(problem: string): VerbclassError {
    return new VerbclassError(problem, "Check that the file is whole", { line: this.xml.line });
  }

  private open({ name, attributes }: SaxesTagPlain): void {
    const { graph } = this;
    const { line } = this.xml;
    const { id = attributes["xml:id"] ?? "", word, lemma, pos, morph, cat, idref, label } = attributes;
    if (++this.depth > LIMITS.nesting) throw this.refusal(`elements are nested more than ${LIMITS.nesting} deep`);
    if (name === "s" && graph) throw this.refusal("found a sentence <s> within another");
    if (name === "s") this.graph = new Graph(id, line);
    else if (name === "subcorpus" && attributes.external) {
      throw new VerbclassError("a subcorpus lies in another file", "Give that file as input instead", { line });
    } else if (!graph) return;
    else if (name === "t") {
      if (word === undefined || pos === undefined) {
        graph.damage("found a <t> that lacks word or pos, expected both attributes", "Correct the word", line);
      }
      const morphology = stated(morph) ?? FEATURES.flatMap((feature) => stated(attributes[feature]) ?? []).join(".");
      graph.addNode(id, { label: pos ?? "", children: [], form: word ?? "", lemma: stated(lemma), morphology }, line);
    } else if (name === "nt") {
      this.phrase = id;
      graph.addNode(id, { label: cat ?? "", children: [] }, line);
    } else if (name === "edge" && this.phrase !== undefined)
      graph.addEdge(this.phrase, idref ?? "", stated(label), line);
  }
}
