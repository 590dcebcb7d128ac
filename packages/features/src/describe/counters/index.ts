import { examplesCounter } from "./examples.ts";
import { formsCounter } from "./forms.ts";
import { framesCounter } from "./frames.ts";
import { headsCounter } from "./heads.ts";
import { prepositionsCounter } from "./prepositions.ts";

export { type HeadContext, parseHeadContext } from "./heads.ts";

export const counters = [framesCounter, prepositionsCounter, headsCounter, formsCounter, examplesCounter];
