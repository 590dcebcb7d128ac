import { cuesCounter } from "./cues.ts";
import { examplesCounter } from "./examples.ts";
import { fillersCounter } from "./fillers.ts";
import { formsCounter } from "./forms.ts";
import { framesCounter } from "./frames.ts";
import { headsCounter } from "./heads.ts";
import { prepositionsCounter } from "./prepositions.ts";
import { signaturesCounter } from "./signatures.ts";

export { type HeadContext, parseHeadContext } from "./heads.ts";
export { parseSignature } from "./signature.ts";

export const counters = [
  framesCounter,
  prepositionsCounter,
  headsCounter,
  formsCounter,
  examplesCounter,
  signaturesCounter,
  cuesCounter,
  fillersCounter,
];
