import { nameSome, VerbclassError } from "../base/errors.ts";
import type { Sentence } from "../corpus/sentence/sentence.ts";
import type { LabelScheme } from "../plugins/grammar.ts";
import { type Choice, nameOf } from "../plugins/options.ts";
import type { Registry } from "../plugins/registry.ts";

/** A scheme that knows a smaller share of an input's labels is not the input's. */
const LEAST_SHARE = 0.75;

const verdicts = new WeakMap<LabelScheme, Map<string, boolean>>();

/** Whether a scheme has a label, whatever its subtype. Every input asks again, so the answers are kept. */
function knows(scheme: LabelScheme, label: string): boolean {
  if (!verdicts.has(scheme)) verdicts.set(scheme, new Map());
  const known = verdicts.get(scheme)!;
  if (!known.has(label)) known.set(label, scheme.labels.includes(label.split(":", 1)[0]));
  return known.get(label)!;
}

/** The scheme that knows most of these labels, or `named` after checking that it knows enough of them. */
export function recogniseScheme(seen: ReadonlyMap<string, number>, registry: Registry, named?: Choice): Choice {
  // A token outside the tree has no label, and tells nothing about the scheme.
  const labels = [...seen].filter(([label]) => label !== "");
  if (labels.length === 0 && seen.size > 0) {
    throw new VerbclassError("the trees have no labels", "Run a dependency parser that labels its relations");
  }
  const unknownWeight = (scheme: LabelScheme) => {
    let sum = 0;
    for (const [label, count] of labels) if (!knows(scheme, label)) sum += count;
    return sum;
  };
  const schemes = registry.all("scheme");
  let [best] = schemes;
  let least = Number.POSITIVE_INFINITY;
  for (const candidate of schemes) {
    const weight = least === 0 ? least : unknownWeight(candidate);
    if (weight < least) [best, least] = [candidate, weight];
  }
  const scheme = named === undefined ? best : registry.get("scheme", named);
  const total = labels.reduce((sum, [, count]) => sum + count, 0);
  if (unknownWeight(scheme) <= (1 - LEAST_SHARE) * total) return named ?? scheme.name;
  const unknown = labels.filter(([label]) => !knows(scheme, label));
  const shown = unknown
    .sort((a, b) => b[1] - a[1])
    .slice(0, 5)
    .map(([label]) => label)
    .join(", ");
  if (scheme !== best) {
    throw new VerbclassError(
      `labels such as ${shown} are not in scheme ${scheme.name}`,
      `Try --scheme ${best.name}, or leave the option out`,
    );
  }
  throw new VerbclassError(
    `labels such as ${shown} belong to no known label scheme`,
    `Parse the text with a model for one of ${nameSome(registry.all("scheme").map(({ name }) => name))}, ` +
      "or load a scheme for these labels with --plugin",
  );
}

/** Notices sentences of another scheme within an input, as when two corpora were concatenated. */
export class SchemeRecogniser {
  private readonly schemes: LabelScheme[];
  private readonly bits = new Map<Choice, number>();
  /** By label: one bit for each scheme that knows it, or all bits if none does. */
  private readonly masks: number[] = [];
  /** The schemes that fit all labels so far, and so need no look at a sentence. */
  private always = -1;

  constructor(
    private readonly sentence: Sentence,
    registry: Registry,
  ) {
    this.schemes = registry.all("scheme");
  }

  /** `usual`, unless the current sentence's labels rule it out and all fit another scheme. */
  forSentence(usual: Choice): Choice {
    const { sentence } = this;
    const { length, labels } = sentence;
    const { masks, schemes } = this;
    while (masks.length < labels.values.length) {
      const label = labels.values[masks.length];
      masks.push(schemes.reduce((mask, scheme, bit) => mask | (knows(scheme, label) ? 1 << bit : 0), 0) || -1);
      this.always &= masks.at(-1)!;
    }
    if (this.always & this.bitOf(usual)) return usual;
    let possible = -1;
    for (let index = 0; index < length; index++) possible &= masks[sentence.at(index).labelId];
    if (possible === 0 || possible & this.bitOf(usual)) return usual;
    return schemes.find((_, bit) => possible & (1 << bit))!.name;
  }

  private bitOf(choice: Choice): number {
    let bit = this.bits.get(choice);
    if (bit === undefined) {
      bit = 1 << this.schemes.findIndex(({ name }) => name === nameOf(choice));
      this.bits.set(choice, bit);
    }
    return bit;
  }
}
