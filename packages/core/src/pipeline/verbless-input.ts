import { quote, VerbclassError } from "../base/errors.ts";
import type { Sentence } from "../corpus/sentence/sentence.ts";

/** No text of this length lacks verbs. */
const VERBLESS_TOKENS = 5000;
/** A shorter text without a clause is refused if this share of its tokens has no part of speech that is known. */
const UNKNOWN_SHARE = 0.25;
const TAGS_SHOWN = 6;

/** Adds the tags of a sentence that have no equivalent in UD to a list, one for each token. */
export function noteUnknownTags(sentence: Sentence, tags: string[]): void {
  if (tags.length < VERBLESS_TOKENS) for (const { upos, xpos } of sentence.tokens) if (upos === "") tags.push(xpos);
}

/** Refuses an input that gave no clause, unless it is so short that it may really have no verb. */
export function refuseVerbless(tokens: number, unknownTags: readonly string[]): void {
  const found = `found no verb in ${tokens} tokens`;
  if (unknownTags.length > UNKNOWN_SHARE * Math.min(tokens, VERBLESS_TOKENS)) {
    const tags = [...new Set(unknownTags)].filter(Boolean).slice(0, TAGS_SHOWN);
    if (tags.length === 0) {
      throw new VerbclassError(`${found}, because they have no part of speech`, "Run a tagger and a parser first");
    }
    throw new VerbclassError(
      `${found}, because tags such as ${tags.map(quote).join(", ")} belong to no known tagset`,
      "Use a parser that writes the tags of Universal Dependencies, or check that --columns names the right columns",
    );
  }
  if (tokens >= VERBLESS_TOKENS) throw new VerbclassError(found, "Check the parser's tags and lemmas");
}
