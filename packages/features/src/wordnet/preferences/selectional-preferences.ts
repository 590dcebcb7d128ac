import { type Context, type Counts, compareText, ranked } from "@verbclass/core";
import { MultiSet } from "mnemonist";
import { amongNodes, amongSenses, type SlotFrequencies, summing, synsetName } from "./concepts.ts";
import { loadNounModel } from "./noun-model.ts";
import { fillerReader } from "./slots.ts";
import { treeCutter } from "./tree-cut.ts";

export interface SlotPreferences {
  /** The frame and the slot's letter, as in `na.a`, and any preposition, as in `np.p:in:Acc`. */
  slot: string;
  /** Of the heads that reach a node. */
  frequency: number;
  /** The most preferred first. */
  nodes: { node: string; frequency: number; share: number }[];
}

export interface PreferenceOptions {
  /** `mdl` gives each verb and slot its own tree cut in place of the top nodes. */
  cut?: "top" | "mdl" | undefined;
  /** A table of top nodes. */
  nodes?: string | undefined;
}

/** Makes the function that gives a verb's preferences in the run's wordnet, its most frequent slot first. */
export async function selectionalPreferences(
  counts: Counts,
  context: Context,
  options: PreferenceOptions = {},
): Promise<(verb: string) => SlotPreferences[]> {
  const model = await loadNounModel(context, counts.settings.lang, options.nodes);
  const read = fillerReader(counts.table("heads"), model, () => true);
  const findCut = options.cut === "mdl" ? treeCutter(model.wordnet) : undefined;
  return (verb) => {
    const frequencies: SlotFrequencies = new Map();
    read(verb, summing(frequencies, findCut ? amongSenses : amongNodes));
    const slots = [...frequencies].map(([slot, concepts]) => {
      const cut = findCut?.(concepts);
      const named = new MultiSet<string>();
      for (const [concept, frequency] of concepts) {
        named.add(cut ? synsetName(model.wordnet, cut(concept)) : model.nodes.names[concept], frequency);
      }
      const total = named.size;
      const nodes = ranked(named.multiplicities()).map(([node, frequency]) => ({
        node,
        frequency,
        share: frequency / total,
      }));
      return { slot, frequency: total, nodes };
    });
    return slots.sort((a, b) => b.frequency - a.frequency || compareText(a.slot, b.slot));
  };
}
