import {
  type Annotation,
  dataPath,
  NO_VERB,
  readSheet,
  type Source,
  singleInput,
  typedVerb,
  VerbclassError,
} from "@verbclass/core";
import { typedFrame } from "./typed-frames.ts";

/** The name of the built-in, model-labelled sample. */
export const FRAME_SAMPLE = "de-sample";

/** Reads a table that gives the frames of single occurrences, with the columns sentence, verb and frame. */
export async function readAnnotations(source: Source): Promise<Annotation[]> {
  const input = await singleInput(source === FRAME_SAMPLE ? dataPath("gold/de-frames-model-labelled.tsv") : source);
  return (await readSheet(input, ["sentence", "verb", "frame"])).map(({ cells: [sentence, verb, typed], line }) => {
    const place = { file: input.name, line };
    if (sentence && verb && typed) {
      const frame = typed.toLowerCase() === NO_VERB ? NO_VERB : typedFrame(typed, place);
      return { sentence, verb: typedVerb(verb), frame };
    }
    throw new VerbclassError(
      "expected a table with a sentence's id, a verb and a frame on each row",
      `Write ${NO_VERB} as the frame of what is no verb, and give acquire --format tsv`,
      place,
    );
  });
}
