// Cuts a readable part out of the dendrogram.
import type { ReportTree } from "../../contents.ts";

export interface Branch {
  node: number;
  height: number;
  /** In rows from the top. */
  row: number;
  parent: Branch | undefined;
}

export class Tree {
  readonly root: number;
  readonly parents = new Map<number, number>();
  private readonly sizes: number[];

  constructor(private readonly tree: ReportTree) {
    this.sizes = tree.leaves.map(() => 1);
    for (const [left, right] of tree.merges) {
      this.parents.set(left, this.sizes.length).set(right, this.sizes.length);
      this.sizes.push(this.sizes[left] + this.sizes[right]);
    }
    this.root = this.sizes.length - 1;
  }

  private merge(node: number) {
    return this.tree.merges[node - this.tree.leaves.length];
  }

  /** The verbs under a node. */
  verbs(node: number): number[] {
    const verbs: number[] = [];
    for (const waiting = [node]; waiting.length > 0; ) {
      const next = waiting.pop()!;
      const merge = this.merge(next);
      if (merge) waiting.push(merge[1], merge[0]);
      else verbs.push(this.tree.leaves[next]);
    }
    return verbs;
  }

  /** The highest node over a verb that fits in so many rows. */
  around(verb: number, rows: number): number | undefined {
    const leaf = this.tree.leaves.indexOf(verb);
    let node = this.parents.get(leaf);
    while (node !== undefined && node !== this.root && this.sizes[this.parents.get(node)!] <= rows)
      node = this.parents.get(node);
    return node;
  }

  /** The part under `top`, with its last merges undone until it has so many tips. */
  cut(top: number, rows: number): { branches: Branch[]; tips: Branch[] } {
    // A node's number is higher than its children's.
    const opened = new Set<number>();
    for (let node = top; this.merge(node) && opened.size < rows - 1; node--) {
      if (node === top || opened.has(this.parents.get(node)!)) opened.add(node);
    }
    const branches: Branch[] = [];
    const tips: Branch[] = [];
    for (const waiting: [number, Branch | undefined][] = [[top, undefined]]; waiting.length > 0; ) {
      const [node, parent] = waiting.pop()!;
      const merge = opened.has(node) ? this.merge(node) : undefined;
      const branch = { node, parent, height: this.merge(node)?.[2] ?? 0, row: merge ? 0 : tips.length };
      branches.push(branch);
      if (merge) waiting.push([merge[1], branch], [merge[0], branch]);
      else tips.push(branch);
    }
    for (const branch of branches.toReversed()) if (branch.parent) branch.parent.row += branch.row / 2;
    return { branches, tips };
  }
}
