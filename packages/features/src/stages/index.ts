import { frames } from "./frames.ts";
import { lemmaSets } from "./lemma-sets.ts";
import { pp } from "./pp.ts";
import { preferences } from "./preferences.ts";

export const stages = [frames, pp, preferences, lemmaSets];
