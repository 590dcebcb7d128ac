import {
  type Clause,
  defineClauseJob,
  markOf,
  perSymbol,
  quote,
  type Slot,
  sentenceName,
  VerbclassError,
} from "@verbclass/core";
import { frameOf, frameParts, isCorrelatePart, isPrepositionPart } from "../grammar/frame.ts";
import { namedPart, typedFrame } from "./typed-frames.ts";

/** Which clauses to list. One must meet all the conditions that are given. */
export interface ClauseQuery {
  /** By the parser's lemma: the verb that it is listed as. */
  verbs?: ReadonlyMap<string, string> | undefined;
  frame?: string | undefined;
  /** As in `auf` or `auf:Acc`. */
  preposition?: string | undefined;
}

export interface ConcordanceLine {
  /** The id, or else file and line. */
  sentence: string;
  verb: string;
  frame: string;
  preps: string[];
  /** The tokens before the verb, the verb as it stands, and those after it. */
  left: string;
  form: string;
  right: string;
  /** The verb's number in its sentence, from 1. */
  token: number | undefined;
}

/** A slot whose case is open has either. */
function hasMark(slot: Slot, mark: string): boolean {
  const cases = slot.case?.split(",") ?? [];
  return slot.preposition === mark || cases.some((inCase) => markOf({ ...slot, case: inCase }) === mark);
}

const obliquesOf = ({ slots }: Clause) => slots.filter((slot) => slot.function === "oblique");

export function clauseMatcher({ verbs, frame, preposition }: ClauseQuery): (clause: Clause) => boolean {
  const parts = frame === undefined ? [] : frameParts(typedFrame(frame))!;
  if (parts.some(isCorrelatePart)) {
    throw new VerbclassError(
      `clauses are not listed by correlate, as in ${quote(frame!)}`,
      "Use verbclass acquire --occurrences",
    );
  }
  const marks = parts.filter(isPrepositionPart).map((part) => part.slice(1));
  const slots = parts.filter((part) => part !== "g" && !isPrepositionPart(part));
  // A counted frame has no genitive, and may lack the `p` of a preposition that its clause has, as `ns-dass` does.
  const frames = [frameOf(slots), frameOf(marks.length > 0 ? [...slots, "p"] : slots)];
  const isFrame = perSymbol((counted: string) => frames.includes(frameOf(frameParts(counted) ?? [])));
  if (preposition !== undefined) {
    const typed = preposition.normalize().trim();
    marks.push((/[:+]/.test(typed) && namedPart(typed)?.slice(1)) || typed);
  }
  return (clause) =>
    (verbs?.has(clause.verb) ?? true) &&
    (frame === undefined || clause.frames.some(isFrame)) &&
    (!parts.includes("g") || clause.slots.some((slot) => slot.function === "genitive")) &&
    marks.every((mark) => obliquesOf(clause).some((slot) => hasMark(slot, mark) || hasMark(slot, mark.toLowerCase())));
}

function lineOf(clause: Clause, verb: string): ConcordanceLine {
  const { sentence, form, frames, token } = clause;
  const words = sentence.text.split(" ");
  // Clauses stored by release 0.1.0 have no token numbers.
  const at = token === undefined ? words.indexOf(form) : token - 1;
  return {
    sentence: sentenceName(sentence),
    verb,
    frame: frames[0] ?? "",
    preps: obliquesOf(clause).map(markOf),
    left: words.slice(0, Math.max(0, at)).join(" "),
    form,
    right: words.slice(at + 1).join(" "),
    token,
  };
}

export const concordanceJob = defineClauseJob({
  name: "concordance",
  summary: "Finds the clauses with a verb, frame or preposition",
  start(query: ClauseQuery) {
    const matches = clauseMatcher(query);
    const lines: ConcordanceLine[] = [];
    return {
      take(clause) {
        if (clause.onlyFor === undefined && matches(clause))
          lines.push(lineOf(clause, query.verbs?.get(clause.verb) ?? clause.verb));
      },
      flush: () => lines.splice(0),
    };
  },
});
