import { defineRepair } from "@verbclass/core";

const none = defineRepair({
  name: "none",
  summary: "Keeps the parser's lemmas",
  tables: [],
  create: () => () => new Map(),
});

export const repairs = [none];
