import { defineStage, MissingWordnetError, withView } from "@verbclass/core";
import { preferenceView } from "../../wordnet/preferences/describe.ts";
import { loadNounModel } from "../../wordnet/preferences/noun-model.ts";
import { chooseSlots } from "../../wordnet/preferences/slots.ts";
import { frameInventory } from "./frames.ts";
import { commonPrepositions } from "./pp.ts";

export const preferences = defineStage({
  name: "preferences",
  summary: "D3: the kinds of noun in each slot, by a wordnet",
  tables: ["frames", "prepositions", "heads"],
  options: {
    slots: { type: "string", default: "paper", summary: "paper, NP, NP-PP, or a list such as n+na.a+np.p" },
    cut: {
      type: "string",
      default: "top",
      choices: ["top", "mdl"],
      summary: "The top nodes, or a tree cut of minimum description length",
    },
    nodes: { type: "string", summary: "A table of top nodes and their synsets, in place of the shipped one" },
  },
  create(options, context) {
    if (context.wordnet.length === 0) throw new MissingWordnetError();
    return async ({ counts, verbs, views }) => {
      const inventory = frameInventory(counts, context);
      const slots = chooseSlots(options.slots, inventory.length > 0 ? inventory : counts.table("frames").data.features);
      const model = await loadNounModel(context, counts.settings.lang, options.nodes);
      const prepositional = slots.some((slot) => slot.endsWith(".p"));
      const marks = prepositional ? [...commonPrepositions(counts.table("prepositions"), 30, 10)] : [];
      const { view, coverage } = preferenceView({ counts, verbs, model, slots, marks }, options.cut);
      context.note(String(coverage));
      return withView(views, view);
    };
  },
});
