import { type Annotation, framesByVerb, NO_VERB } from "@verbclass/core";
import { MultiMap, MultiSet } from "mnemonist";
import { percent } from "./ratios.ts";

/** One occurrence of a verb: the reference's frame, and the one that was found if any was. */
export interface FrameDecision {
  reference: string;
  found: string | undefined;
}

export interface FrameScores {
  f: number;
  precision: number;
  recall: number;
}

const isAnswer = (frame: string | undefined) => frame !== undefined && frame !== NO_VERB;

/**
 * Precision, recall and F over occurrences, in percent (Schiehlen and Spranger 2004, section 4). A frame for a word
 * that is no verb counts against precision.
 */
export function frameScores(decisions: readonly FrameDecision[]): FrameScores {
  const right = decisions.filter(({ reference, found }) => isAnswer(found) && found === reference).length;
  const answers = decisions.filter(({ found }) => isAnswer(found)).length;
  const verbs = decisions.filter(({ reference }) => reference !== NO_VERB).length;
  return { f: percent(2 * right, answers + verbs), precision: percent(right, answers), recall: percent(right, verbs) };
}

/** Cohen's (1960) kappa, over the occurrences that both sides labelled. */
export function frameKappa(decisions: readonly FrameDecision[]): number {
  const both = decisions.filter(({ found }) => found !== undefined);
  const shares = new MultiSet<string | undefined>();
  for (const { found } of both) shares.add(found, 1 / both.length);
  const byChance = both.reduce((sum, { reference }) => sum + shares.count(reference) / both.length, 0);
  const disagreed = both.filter(({ reference, found }) => reference !== found).length;
  return disagreed === 0 ? Number(both.length > 0) : 1 - disagreed / both.length / (1 - byChance);
}

/** The share of the reference's verb tokens whose frame is listed for their verb (Manning 1993). */
export function tokenRecall(
  reference: readonly Annotation[],
  entries: Iterable<{ verb: string; frame: string }>,
): number {
  const listed = framesByVerb(entries);
  const verbs = reference.filter(({ frame }) => frame !== NO_VERB);
  return percent(verbs.filter(({ verb, frame }) => listed.get(verb)?.has(frame)).length, verbs.length);
}

/** Pairs occurrences by sentence and verb, and in order where a sentence has the verb twice. */
export function pairOccurrences<Found extends Omit<Annotation, "frame">>(
  reference: readonly Annotation[],
  found: readonly Found[],
): { pairs: [Annotation, Found | undefined][]; unpaired: Found[] } {
  const keyOf = ({ sentence, verb }: Omit<Annotation, "frame">) => `${sentence}\t${verb}`;
  const waiting = new MultiMap<string, Found>();
  for (const occurrence of found) waiting.set(keyOf(occurrence), occurrence);
  const pairs = reference.map((labelled): [Annotation, Found | undefined] => [
    labelled,
    waiting.get(keyOf(labelled))?.shift(),
  ]);
  return { pairs, unpaired: [...waiting.containers()].flat() };
}
