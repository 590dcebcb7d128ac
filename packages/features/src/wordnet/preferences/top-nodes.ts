import {
  type Context,
  classKey,
  dataPath,
  nameSome,
  type Place,
  quote,
  readSheet,
  singleInput,
  VerbclassError,
} from "@verbclass/core";
import { reachable, type Wordnet } from "../model/wordnet.ts";

const SHIPPED = ["nodes/princeton.tsv", "nodes/germanet.tsv"];

/** The general concepts at which frequencies are summed. */
export interface TopNodes {
  readonly names: readonly string[];
  /** The node, by its place in `names`, of each listed synset. */
  readonly nodeOf: ReadonlyMap<number, number>;
  /** The first synset of the first node. Personal pronouns and unknown names count as it. */
  readonly person: number | undefined;
}

/** An id or key, a word with one sense, or `Word*` for the word's sense with the most synsets below it. */
function findSynset(name: string, wordnet: Wordnet, place: Place): number | undefined {
  if (name.endsWith("*")) {
    const breadth = (synset: number) => reachable(wordnet.children, synset).size;
    return wordnet.senses(name.slice(0, -1)).toSorted((a, b) => breadth(b) - breadth(a))[0];
  }
  const known = wordnet.find(name) ?? wordnet.find(name.toLowerCase());
  const senses = known === undefined ? wordnet.senses(name) : [known];
  if (senses.length < 2) return senses[0];
  const described = senses.map((sense) => {
    const parent = wordnet.parents[sense][0];
    return `${wordnet.ids[sense]}${parent === undefined ? "" : ` below ${wordnet.label(parent)}`}`;
  });
  throw new VerbclassError(
    `${quote(name)} has ${senses.length} senses: ${described.join(", ")}`,
    `Write one of the ids, or ${name}* for the broadest sense`,
    place,
  );
}

async function readNodes(file: string, wordnet: Wordnet): Promise<TopNodes & { unmatched: string[] }> {
  const rows = await readSheet(await singleInput(file), ["node", "synset"]);
  const names: string[] = [];
  const nodeOf = new Map<number, number>();
  const unmatched: string[] = [];
  for (const { cells, line } of rows) {
    const [name, written] = cells;
    if (!name || !written)
      throw new VerbclassError(
        "found one column, expected a node and a synset",
        "Give each synset a row with its node",
        { file, line },
      );
    let node = names.findIndex((other) => classKey(other) === classKey(name));
    if (node < 0) node = names.push(name) - 1;
    let synset: number | undefined;
    for (const key of written.split("|")) synset ??= findSynset(key.trim(), wordnet, { file, line });
    if (synset === undefined) unmatched.push(written);
    else if (!nodeOf.has(synset)) nodeOf.set(synset, node);
  }
  return { names, nodeOf, person: [...nodeOf].find(([, node]) => node === 0)?.[0], unmatched };
}

/** Reads a table of nodes and their synsets; by default the shipped one that fits the wordnet best. */
export async function readTopNodes(file: string | undefined, wordnet: Wordnet, context: Context): Promise<TopNodes> {
  const found = (nodes: TopNodes) => new Set(nodes.nodeOf.values());
  let nodes = await readNodes(file ?? dataPath(SHIPPED[0]), wordnet);
  if (file === undefined && found(nodes).size < nodes.names.length) {
    const other = await readNodes(dataPath(SHIPPED[1]), wordnet);
    if (found(other).size > found(nodes).size) nodes = other;
  }
  if (nodes.nodeOf.size === 0 || (file !== undefined && nodes.unmatched.length > 0)) {
    throw new VerbclassError(
      `the wordnet lacks ${nodes.nodeOf.size === 0 ? "every top node" : `the synset ${nameSome(nodes.unmatched.map(quote))}`}`,
      "List its own synsets in a table, as docs/wordnets.md shows, and name that in preferences:nodes=FILE",
      { file },
    );
  }
  const lacking = nodes.names.filter((_, node) => !found(nodes).has(node));
  if (lacking.length > 0) context.note(`top nodes that the wordnet lacks: ${lacking.join(", ")}`);
  return nodes;
}
