import { type Counts, type Lexicon, type LexiconEntry, ranked, rounded } from "@verbclass/core";
import { MultiSet } from "mnemonist";
import { parseHeadContext } from "../describe/counters/heads.ts";
import { frameOf, frameParts } from "../grammar/frame.ts";
import { Evidence } from "./evidence.ts";
import { ownPrepositions } from "./own-prepositions.ts";
import { refine, refinedFrames } from "./refined-frames.ts";

export const FRAME_TABLES = ["frames", "prepositions"];
export const EVIDENCE_TABLES = ["heads", "examples"];

export interface InductionOptions {
  /** A frame with a smaller share of its verb's clauses is taken for a parser's error. */
  minShare?: number | undefined;
  /** How many times commoner than with other verbs a verb's own preposition is. */
  prepositionRatio?: number | undefined;
}

const DEFAULT_MIN_SHARE = 0.02;
/** Parsers miss many genitive objects, so it takes less than half. */
const GENITIVE_SHARE = 1 / 3;
const NOMINAL_SLOTS = new Set(["subject", "object", "indirect", "genitive"]);

type Own = ReadonlyMap<string, string>;
type Gathered = ReadonlyMap<string, Evidence>;

/** The tables hold heads by counted frame, so `nap.mit:Dat` and `nap.zu:Dat` share their subjects and objects. */
function gatherHeads(counts: Counts, verb: string, own: Own, gathered: Gathered): void {
  const { matrix, features } = counts.table("heads").data;
  counts.table("heads").forEachRow(verb, (row, context) => {
    const { frame, function: slot, filler, mark } = parseHeadContext(context);
    if (!frame || (filler !== "noun" && filler !== "name")) return;
    const preposition = slot === "oblique" ? own.get(mark) : undefined;
    if (!preposition && !NOMINAL_SLOTS.has(slot)) return;
    const marks = preposition ? [preposition] : [undefined, ...(frame === refine(frame) ? [] : new Set(own.values()))];
    for (const evidence of marks.flatMap((filed) => gathered.get(refine(frame, filed)) ?? [])) {
      for (let at = matrix.starts[row]; at < matrix.starts[row + 1]; at++) {
        evidence.addHead(preposition ?? slot, features[matrix.indices[at]], matrix.values[at]);
      }
    }
  });
}

/** A sentence with just the entry's slots is better evidence than one with adjuncts beside them. */
function gatherExamples(counts: Counts, verb: string, own: Own, gathered: Gathered): void {
  for (const [context, examples] of counts.table("examples").examples(verb)) {
    const [frame = "", mark] = context.split(/ (.*)/);
    const bare = gathered.get(refine(frame));
    if (mark && own.has(mark)) gathered.get(refine(frame, own.get(mark)))?.addExamples(examples, 2);
    else if (mark) bare?.addExamples(examples, 1);
    else {
      // Here are the clauses with no oblique or with several, and only the words tell which.
      for (const example of examples) {
        const words = example.text.toLowerCase().split(" ");
        const shown = [...own.values()].filter((filed) => words.includes(filed.split(":", 1)[0]));
        for (const filed of frame === refine(frame) ? [] : shown)
          gathered.get(refine(frame, filed))?.addExamples([example], 0);
        bare?.addExamples([example], (frame === refine(frame) ? 2 : 0) - shown.length);
      }
    }
  }
}

/** German's counted frames have no genitive, so the heads must show which of the refined ones mostly have one. */
function genitivesOf(counts: Counts, verb: string): MultiSet<string> {
  const genitives = new MultiSet<string>();
  if (!counts.has("heads")) return genitives;
  counts.table("heads").forEach(verb, (_, count, context) => {
    if (!context.includes(" genitive ")) return;
    genitives.add(refine(parseHeadContext(context).frame), count);
  });
  return genitives;
}

/** The valency lexicon of these verbs. It has fillers and examples where the counts have their tables. */
export function induceLexicon(counts: Counts, verbs: readonly string[], options: InductionOptions = {}): Lexicon {
  const { minShare = DEFAULT_MIN_SHARE, prepositionRatio } = options;
  const ownOf = ownPrepositions(counts, prepositionRatio);
  const entries = verbs.flatMap((verb): LexiconEntry[] => {
    const own = ownOf(verb);
    const clauses = counts.table("frames").total(verb);
    const frames = ranked(refinedFrames(counts, verb, own)).filter(([, count]) => count >= minShare * clauses);
    const gathered = new Map(frames.map(([frame]) => [frame, new Evidence()]));
    if (counts.has("heads")) gatherHeads(counts, verb, own, gathered);
    if (counts.has("examples")) gatherExamples(counts, verb, own, gathered);
    const genitives = genitivesOf(counts, verb);
    return frames.map(([counted, count]) => {
      const { fillers, examples } = gathered.get(counted)!;
      const hasGenitive = genitives.count(counted) >= GENITIVE_SHARE * count;
      if (!hasGenitive) delete fillers.genitive;
      const frame = hasGenitive ? frameOf([...frameParts(counted)!, "g"]) : counted;
      return { verb, frame, count, share: rounded(count / clauses), fillers, examples };
    });
  });
  return { kind: "lexicon", settings: { lang: counts.settings.lang }, entries };
}
