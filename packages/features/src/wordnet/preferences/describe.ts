import { type Counts, countView, type View } from "@verbclass/core";
import { addTo, amongNodes, amongSenses, Coverage, type SlotFrequencies, summing, synsetName } from "./concepts.ts";
import type { NounModel } from "./noun-model.ts";
import { fillerReader, slotName } from "./slots.ts";
import { treeCutter } from "./tree-cut.ts";

export interface Description {
  readonly counts: Counts;
  readonly verbs: readonly string[];
  readonly model: NounModel;
  readonly slots: readonly string[];
  /** The prepositions that prepositional slots are kept for. */
  readonly marks: readonly string[];
}

/** The features of one slot name. */
interface Concepts {
  readonly features: readonly string[];
  featureOf(concept: number): string;
}

function topNodes({ nodes }: NounModel, name: string): Concepts {
  const features = nodes.names.map((node) => `${name}(${node})`);
  return { features, featureOf: (node) => features[node] };
}

/**
 * One cut for each slot, so that all verbs have the same features. It is found on the heads of all verbs together,
 * but judged by the mean number that one verb has: each verb's own heads must fill its classes.
 */
function treeCuts({ wordnet }: NounModel, perVerb: readonly SlotFrequencies[]): (name: string) => Concepts {
  const findCut = treeCutter(wordnet);
  return (name) => {
    const own = perVerb.flatMap((frequencies) => frequencies.get(name) ?? []);
    const pooled = new Map<number, number>();
    for (const frequencies of own) for (const [synset, frequency] of frequencies) addTo(pooled, synset, frequency);
    const cut = findCut(pooled, [...pooled.values()].reduce((sum, frequency) => sum + frequency, 0) / own.length);
    const features = new Map(
      [...pooled.keys()].map((synset) => [synset, `${name}(${synsetName(wordnet, cut(synset))})`]),
    );
    return { features: [...new Set(features.values())], featureOf: (synset) => features.get(synset)! };
  };
}

/** For each slot, its frame's count shared out over concepts as the heads that the wordnet knows are. */
export function preferenceView(description: Description, cut: "top" | "mdl"): { view: View; coverage: Coverage } {
  const { counts, verbs, model, slots, marks } = description;
  const namesOf = (slot: string) => (slot.endsWith(".p") ? marks : [""]).map((mark) => slotName({ slot, mark }));
  const wanted = new Set(slots.flatMap(namesOf));
  const read = fillerReader(counts.table("heads"), model, (filler) => wanted.has(slotName(filler)));
  const coverage = new Coverage();
  const perVerb = verbs.map((verb) => {
    const frequencies: SlotFrequencies = new Map();
    const sum = summing(frequencies, cut === "top" ? amongNodes : amongSenses);
    read(verb, (filler, meaning, count) => {
      coverage.visit(filler, meaning, count);
      sum(filler, meaning, count);
    });
    return frequencies;
  });
  const conceptsOf = cut === "top" ? (name: string) => topNodes(model, name) : treeCuts(model, perVerb);
  const plans = slots.map((slot) => {
    const parts = namesOf(slot).map((name) => ({ name, ...conceptsOf(name) }));
    return { frame: slot.slice(0, -2), parts, inventory: parts.flatMap(({ features }) => features) };
  });
  const view = countView("preferences", verbs, (verb, add, row) => {
    const frames = counts.table("frames").features(verb);
    for (const { frame, parts, inventory } of plans) {
      if (row === 0) for (const feature of inventory) add(feature, 0);
      const count = frames.get(frame);
      if (!count) continue;
      const own = parts.flatMap(({ name, featureOf }) =>
        [...(perVerb[row].get(name) ?? [])].map(([concept, frequency]) => [featureOf(concept), frequency] as const),
      );
      // With no known head, the count is shared out evenly.
      const shares = own.length > 0 ? own : inventory.map((feature) => [feature, 1] as const);
      const total = shares.reduce((sum, [, share]) => sum + share, 0);
      for (const [feature, share] of shares) add(feature, (count * share) / total);
    }
  });
  return { view, coverage };
}
