import { quote, VerbclassError } from "../../base/errors.ts";
import { Graph, stated } from "./graph.ts";
import { requireLength, type TreeParser, type TreeSink } from "./tree.ts";

/** Phrases are numbered from 500. A lower number after `#` is a word, such as `#1`. */
const PHRASE = /^#([5-9]\d\d|\d{4,})$/;
/** A line has at most this many fields, secondary edges included. */
const MOST_FIELDS = 400;

/**
 * Reads the NEGRA export format (Brants 1997). Between `#BOS` and `#EOS`, each node has a line: word, tag, morphology,
 * edge and parent, then a label and a parent for each secondary edge. Format 4 has the lemma after the word, so its
 * lines have an even number of fields. Many files do not state their format.
 */
export class ExportParser implements TreeParser {
  private rest = "";
  private line = 0;
  private characters = 0;
  private graph: Graph | undefined;
  /** The tables between `#BOT` and `#EOT` list editors and tags. Lines that lack their `#BOS` are passed over too. */
  private passing = false;

  constructor(private readonly sink: TreeSink) {}

  write(piece: string): void {
    const lines = piece.split("\n");
    lines[0] = this.rest + lines[0];
    this.rest = lines.pop()!;
    for (const line of lines) this.read(line);
    requireLength(this.characters + this.rest.length, this.graph?.line ?? this.line + 1);
  }

  end(): void {
    this.read(this.rest);
    this.finishUnclosed();
  }

  private read(text: string): void {
    const line = ++this.line;
    const fields = text.trim().split(/[ \t]+/, MOST_FIELDS);
    const comment = fields.findIndex((field) => field.startsWith("%%"));
    if (comment >= 0) fields.length = comment;
    const [first = ""] = fields;
    this.characters = this.graph ? this.characters + text.length : 0;
    if (first === "#BOS") {
      this.finishUnclosed();
      this.graph = new Graph(fields[1], line);
    } else if (first === "#EOS" || (first === "#EOT" && !this.graph)) {
      this.graph?.finish(this.sink);
      this.graph = undefined;
      this.passing = false;
    } else if (first === "") return;
    else if (this.graph) this.addNode(this.graph, fields, line);
    else if (first !== "#FORMAT" && !this.passing) {
      this.passing = true;
      if (first === "#BOT") return;
      const problem = `found ${quote(text.trim())} outside a sentence, expected #BOS`;
      this.sink.reject(new VerbclassError(problem, "Check that the file is whole"), line);
    }
  }

  private addNode(graph: Graph, fields: string[], line: number): void {
    const [word, lemma, label, morphology, edge, parent] = fields.length % 2 ? fields.toSpliced(1, 0, "--") : fields;
    if (!/^\d+$/.test(parent ?? "")) {
      graph.damage(
        `found ${quote(fields.join(" "))}, expected a word, its lemma in format 4, tag, morphology, edge and parent`,
        "Write -- for an empty field, and no space within one",
        line,
      );
      return;
    }
    const phrase = PHRASE.exec(word)?.[1];
    const id = phrase ?? `line ${line}`;
    const leaf = phrase ? {} : { form: word, lemma: stated(lemma), morphology: stated(morphology) };
    graph.addNode(id, { label, children: [], ...leaf }, line);
    if (Number(parent) > 0) graph.addEdge(parent, id, stated(edge), line);
  }

  private finishUnclosed(): void {
    this.graph?.damage("the sentence that starts here has no #EOS", "Check that the file is whole", this.graph.line);
    this.graph?.finish(this.sink);
  }
}
