import { quote, VerbclassError } from "../../base/errors.ts";
import { requireLimits, type TreeNode, type TreeSink } from "./tree.ts";

/** TIGER-XML and the export format write two dashes for a value that is missing. */
export const stated = (value: string | undefined) => (value === "--" ? undefined : value);

/** Makes a tree of nodes and edges that refer to each other by their ids, and may come in any order. */
export class Graph {
  private readonly nodes = new Map<string, TreeNode>();
  private readonly edges: { parent: string; child: string; label: string | undefined; line: number }[] = [];
  private readonly leaves: TreeNode[] = [];
  private phrases = 0;
  private fault: { error: VerbclassError; line: number } | undefined;

  constructor(
    readonly id: string | undefined,
    readonly line: number,
  ) {}

  /** Words must be added from left to right. */
  addNode(id: string, node: TreeNode, line: number): void {
    if (this.nodes.has(id)) this.damage(`two nodes have the id ${quote(id)}`, "Give each its own", line);
    this.nodes.set(id, node);
    if (node.form !== undefined) this.leaves.push(node);
    else this.phrases++;
    this.requireSize(this.phrases);
  }

  addEdge(parent: string, child: string, label: string | undefined, line: number): void {
    this.requireSize(this.edges.push({ parent, child, label, line }) - this.leaves.length);
  }

  /** Marks the sentence as damaged. Only its first fault is told. */
  damage(problem: string, remedy: string, line: number): void {
    this.fault ??= { error: new VerbclassError(problem, remedy), line };
  }

  finish(sink: TreeSink): void {
    const roots = this.join(this.parents());
    if (this.fault) sink.reject(this.fault.error, this.fault.line);
    else sink.accept({ id: this.id, line: this.line, roots, leaves: this.leaves });
  }

  private requireSize(phrases: number): void {
    requireLimits({ leaves: this.leaves.length, phrases, depth: 0 }, this.line);
  }

  private parents(): Map<TreeNode, TreeNode> {
    const parents = new Map<TreeNode, TreeNode>();
    for (const edge of this.edges) {
      const [parent, child] = [this.nodes.get(edge.parent), this.nodes.get(edge.child)];
      if (!parent || !child) {
        const missing = quote(parent ? edge.child : edge.parent);
        this.damage(`an edge refers to node ${missing}, which the sentence lacks`, "Correct the edge", edge.line);
      } else if (!parents.has(child)) {
        // Some converters write a secondary edge as a second ordinary one.
        parents.set(child, parent);
        child.edge = edge.label;
      }
    }
    return parents;
  }

  /** Each word climbs until it meets an earlier word's path, so children come in the order of their first words. */
  private join(parents: ReadonlyMap<TreeNode, TreeNode>): TreeNode[] {
    const roots: TreeNode[] = [];
    const depths = new Map<TreeNode, number>();
    for (const leaf of this.leaves) {
      const path = new Set<TreeNode>();
      let node: TreeNode | undefined = leaf;
      for (; node && !depths.has(node) && !path.has(node); node = parents.get(node)) {
        path.add(node);
        (parents.get(node)?.children ?? roots).push(node);
      }
      if (node && path.has(node)) {
        this.damage(
          `phrase ${quote(node.label)} is its own ancestor, so there is no tree`,
          "Correct the edges",
          this.line,
        );
      }
      let depth = path.size + ((node && depths.get(node)) ?? 0);
      requireLimits({ leaves: 0, phrases: 0, depth }, this.line);
      for (const climbed of path) depths.set(climbed, depth--);
    }
    return roots;
  }
}
