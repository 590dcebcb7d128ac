import type { CompiledRules } from "./head-rules.ts";
import { compile } from "./patterns.ts";
import { Phrase } from "./phrase.ts";

/** The traces of movement and extraposition, which mark where a phrase has its function. */
const TRACE = /^\*(?:t|ich|rnr)\*-(\d+)$/;
/** Brackets around the whole tree, and those that a parser added to make its tree binary. */
const isWrapper = compile("ROOT TOP VROOT S1 PSEUDO VIRTUAL_ROOT @*");

function contains(ancestor: Phrase, phrase: Phrase): boolean {
  let link: Phrase | undefined = phrase;
  while (link && link !== ancestor) link = link.parent;
  return link !== undefined;
}

/** Puts each moved phrase where its first trace is. Its words keep their numbers. */
function undoMovement(all: readonly Phrase[]): void {
  const moved = new Map(all.filter(({ index }) => index !== undefined).map((phrase) => [phrase.index, phrase]));
  if (moved.size === 0) return;
  for (const trace of all) {
    const index = TRACE.exec(trace.text)?.[1];
    const phrase = index === undefined ? undefined : moved.get(index);
    // In `Kim, he said, sings` the trace lies within the clause that it stands for.
    if (!phrase || contains(phrase, trace)) continue;
    moved.delete(index);
    // The historical corpora have no tag for traces: there the trace's own label gives the function.
    const site = trace.category === "-NONE-" ? trace.parent! : trace;
    site.word = undefined;
    phrase.moveInto(site);
  }
}

/** Removes the leaves that are no words and the phrases that are left empty, and dissolves what the rules say. */
function prune(top: Phrase, rules: CompiledRules): void {
  const all = top.descendants();
  const gone = new Set(all.filter((phrase) => phrase.word && rules.isEmpty(phrase)));
  const dissolved = new Set(
    all.filter((phrase) => !phrase.word && (phrase.category === "" || isWrapper(phrase) || rules.dissolves(phrase))),
  );
  for (const phrase of all.reverse()) {
    if (phrase.word) continue;
    phrase.adopt(
      phrase.children.flatMap((child) => (gone.has(child) ? [] : dissolved.has(child) ? child.children : child)),
    );
    if (phrase.children.length === 0) gone.add(phrase);
  }
}

function group(phrase: Phrase, { fits, label }: NonNullable<CompiledRules["group"]>): void {
  const members = new Set(phrase.children.filter(fits));
  if (members.size < 2) return;
  const made = new Phrase({ label, children: [] });
  const [first] = members;
  phrase.adopt(phrase.children.flatMap((child) => (child === first ? made : members.has(child) ? [] : child)));
  made.adopt([...members]);
}

function fillGap(filler: Phrase, { enters, sites }: NonNullable<CompiledRules["gaps"]>): void {
  const candidates = filler.parent!.children[filler.place + 1]?.descendants(enters) ?? [];
  const [site] = sites.flatMap((isSite) => candidates.find((phrase) => !phrase.word && isSite(phrase)) ?? []);
  if (site) filler.moveInto(site);
}

/** Brings a tree into the shape that the rules for heads and relations expect. */
export function reshape(top: Phrase, rules: CompiledRules): void {
  undoMovement(top.descendants());
  prune(top, rules);
  const all = top.descendants();
  for (const phrase of all) {
    const tag = phrase.word && rules.retag.find(({ fits }) => fits(phrase))?.tag;
    if (tag) phrase.rename(tag);
  }
  if (rules.group) for (const phrase of all) group(phrase, rules.group);
  if (rules.gaps) for (const filler of all.filter(rules.gaps.isFiller)) fillGap(filler, rules.gaps);
}
