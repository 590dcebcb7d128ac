// A language's alternations are plain data that users write, so they are checked before they are used.
import {
  type Alternation,
  type AlternationCue,
  type Language,
  quote,
  type Variant,
  VerbclassError,
} from "@verbclass/core";
import { DEFAULT_ALTERNATIONS } from "../../grammar/alternations.ts";
import { CUES } from "./cues.ts";

/** These are set by hand. They pass 0.5 for a verb that has each variant a few times, with some nouns in common. */
const DEFAULT_WEIGHTS = { bias: -3, both: 1, overlap: 5 };

const isVariant = (variant: Variant | undefined) =>
  typeof variant?.slot === "string" && Array.isArray(variant.frames) && variant.frames.length > 0;

function faultOf({ name, variants, weights = {} }: Alternation): string | undefined {
  if (typeof name !== "string" || !name) return "has no name";
  if (variants?.length !== 2 || !variants.every(isVariant)) return "needs two variants, each with frames and a slot";
  for (const [cue, weight] of Object.entries(weights)) {
    if (cue !== "bias" && !CUES.includes(cue as AlternationCue))
      return `has a weight for ${quote(cue)}, expected bias, ${CUES.join(", ")}`;
    if (!Number.isFinite(weight)) return `has a weight for ${cue} that is no number`;
  }
  return undefined;
}

/** The alternations of a language, each with weights. */
export function alternationsOf(language: Language): Required<Alternation>[] {
  return (language.alternations ?? DEFAULT_ALTERNATIONS).map((alternation, place) => {
    const fault = faultOf(alternation);
    if (fault)
      throw new VerbclassError(
        `alternation ${place + 1} of language ${language.name} ${fault}`,
        "See docs/alternations.md",
      );
    return { ...alternation, weights: alternation.weights ?? DEFAULT_WEIGHTS };
  });
}
