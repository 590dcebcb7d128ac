import { defineRepair } from "@verbclass/core";
import { repairFromForms } from "./from-forms.ts";

const forms = defineRepair({
  name: "forms",
  summary: "Gives each lemma's counts to the verb that explains its word forms best, and drops what is no verb",
  tables: ["forms"],
  create:
    (_, { registry }) =>
    (counts) => {
      const morphology = registry.find("language", counts.settings.lang ?? "")?.morphology;
      return morphology ? repairFromForms(counts.table("forms"), morphology()) : new Map();
    },
});

const none = defineRepair({
  name: "none",
  summary: "Keeps the parser's lemmas",
  tables: [],
  create: () => () => new Map(),
});

export const repairs = [forms, none];
