import { adverbs } from "./adverbs.ts";
import { conjuncts } from "./conjuncts.ts";
import { window } from "./window.ts";

export const observers = [window, adverbs, conjuncts];
