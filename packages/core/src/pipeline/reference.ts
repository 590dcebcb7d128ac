// A reference is a large corpus that lends a small one what it knows of the words.
import { type Choice, nameOf } from "../plugins/options.ts";

/** The stage that reads the reference. It is added after the others, unless they have it already. */
export const REFERENCE_STAGE = "reference";

export const isReferenceStage = (stage: Choice) => nameOf(stage) === REFERENCE_STAGE;
