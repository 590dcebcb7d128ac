import { perSymbol, type TreeNode } from "@verbclass/core";

/** The category ends where a function tag, an index or a parser's own annotation starts. */
const LABEL = /^(-[A-Z]+-|\$-[LR]RB-|[RP]-SIMPX|EN-ADD|.?[^-=:^#]*)(.*)$/s;
/** The files of the SPMRL shared task put a word's lemma and features into its tag. */
const FEATURES = /##(.*)##/;

/** Takes apart a label as its file has it, followed by a line break and its edge's label. */
const partsOf = perSymbol((written: string) => {
  const [own, edge] = written.toUpperCase().split("\n");
  const [, category, rest] = LABEL.exec(own)!;
  const functions = `${rest}-${edge}`.match(/(?<=[-:])[A-Z][A-Z\d]*/g) ?? [];
  return { category, label: [category, ...functions].join(" "), index: /-(\d+)(?:=\d+)?$/.exec(rest)?.[1] };
});

/** A phrase or word of a tree while it is converted. */
export class Phrase {
  category: string;
  /** The category and its functions, as in `NP SBJ`. An edge label counts as a function. */
  label: string;
  /** The number by which a trace refers to it. */
  readonly index: string | undefined;
  parent: Phrase | undefined = undefined;
  children: Phrase[] = [];
  /** Its place among its parent's children. */
  place = 0;
  /** The child that heads it, once that is known. */
  head: Phrase | undefined = undefined;
  /** The word that heads it, once that is known. A word heads itself. */
  word: Phrase | undefined;
  /** The form of a word in lower case. */
  readonly text: string;
  readonly features: string | undefined;

  constructor(readonly node: TreeNode) {
    this.features = FEATURES.exec(node.label)?.[1];
    const { category, label, index } = partsOf(`${node.label.replace(FEATURES, "")}\n${node.edge ?? ""}`);
    this.category = category;
    this.label = label;
    this.index = index;
    this.word = node.form === undefined ? undefined : this;
    this.text = node.form?.toLowerCase().replaceAll("’", "'") ?? "";
  }

  adopt(children: Phrase[]): void {
    this.children = children;
    children.forEach((child, place) => {
      child.parent = this;
      child.place = place;
    });
  }

  /** Gives it another category, and keeps its functions. */
  rename(category: string): void {
    this.label = category + this.label.slice(this.category.length);
    this.category = category;
  }

  /** Takes it from its place and makes it the last child of another phrase. */
  moveInto(parent: Phrase): void {
    this.parent!.adopt(this.parent!.children.filter((child) => child !== this));
    parent.adopt([...parent.children, this]);
  }

  /** It and all below it, level by level. Nothing here recurses, so no tree is too deep for the stack. */
  descendants(enters: (phrase: Phrase) => boolean = () => true): Phrase[] {
    const all: Phrase[] = [this];
    for (const phrase of all) if (enters(phrase)) for (const child of phrase.children) all.push(child);
    return all;
  }
}

/** One phrase above the roots of a tree. */
export function phraseOver(roots: TreeNode[]): Phrase {
  const top = new Phrase({ label: "ROOT", children: roots });
  const waiting = [top];
  for (const phrase of waiting) {
    phrase.adopt(phrase.node.children.map((node) => new Phrase(node)));
    for (const child of phrase.children) waiting.push(child);
  }
  return top;
}
