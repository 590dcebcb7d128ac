import type { Merge } from "@verbclass/core";

/** In Newick a bare underscore stands for a space, so labels with one are quoted too. */
function label(name: string): string {
  return /^[^\s_()[\]':;,]+$/.test(name) ? name : `'${name.replaceAll("'", "''")}'`;
}

/** The tree in Newick's notation. A branch is as long as the heights of its two ends differ. */
export function newick({ leaves, merges }: { leaves: readonly string[]; merges: readonly Merge[] }): string {
  const nodes = leaves.map((leaf) => ({ text: label(leaf), height: 0 }));
  for (const { left, right, height } of merges) {
    const branch = (node: number) => `${nodes[node].text}:${Number((height - nodes[node].height).toPrecision(6))}`;
    nodes.push({ text: `(${branch(left)},${branch(right)})`, height });
  }
  return `${nodes[nodes.length - 1].text};\n`;
}
