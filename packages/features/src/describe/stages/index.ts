import { adverbs, anyTable, conjuncts, heads, nouns, window } from "./company.ts";
import { frames } from "./frames.ts";
import { lemmaSets } from "./lemma-sets.ts";
import { pp } from "./pp.ts";
import { preferences } from "./preferences.ts";
import { slots } from "./slots.ts";
import { stems } from "./stems.ts";

export const stages = [
  frames,
  pp,
  preferences,
  lemmaSets,
  heads,
  nouns,
  window,
  adverbs,
  conjuncts,
  slots,
  stems,
  anyTable,
];
