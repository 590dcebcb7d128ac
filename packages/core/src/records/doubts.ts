// Some questions about a clause are left open by its sentence, and only the whole corpus can answer them. Counters keep
// such clauses apart by a note at the end of a row's context, so that the row can be moved once the answer is known.
import { type Clause, markOf, type Slot } from "./clause.ts";
import { Phrase } from "./counts/phrase.ts";

/**
 * The answer to one question about one verb. A list of these is all that is learned, and is plain JSON.
 *
 * | `doubt`                          | `answer`                                                          |
 * | -------------------------------- | ----------------------------------------------------------------- |
 * | `voice`                          | `active`, `passive`, or `adjective` for a clause without a frame  |
 * | `object`                         | `shared` or `unshared`                                            |
 * | a preposition and case, `in:Acc` | the case that such slots have where their words do not show it    |
 */
export interface Decision {
  verb: string;
  doubt: string;
  answer: string;
}

/** One verb's answers, by doubt. */
export type Answers = ReadonlyMap<string, string>;

/** What a context says about the clauses that were counted in it. A part that does not apply is "". */
export interface Note {
  /** The context as it is once the counts are settled, if nothing changes. */
  context: string;
  doubt: string;
  /** For a clause in doubt: the voice in which it was counted, and its frame in the other reading. */
  voice: string;
  otherFrame: string;
  /** The auxiliary of the clause's perfect. Only the table of frames notes it. */
  perfect: string;
  /** The questions that the cases of the row's slots raise, joined by spaces. */
  caseDoubt: string;
}

/** What the answers change in the clauses of one row. */
export interface Change {
  /** Their new frame, which is "" if they have none. */
  frame?: string;
  /** Their new voice. The subject of the active reading is the object of the passive one. */
  voice?: Clause["voice"];
  losesObject?: boolean;
  /** The new preposition and case of the row's slot, or of each of its slots that changes, joined by spaces. */
  mark?: string;
}

/** No word and no frame has a tab in it. */
const SEPARATOR = "\t";
const NOTES = new Phrase(SEPARATOR);
const MARKS = new Phrase(":");
const DOUBTS = new Phrase(" ");

/** Whether a clause has two readings, whose likeliest frames are its first two. */
export function isInDoubt({ doubt, frames, settled }: Clause): boolean {
  return doubt !== undefined && !settled && frames.length > 1 && frames[0] !== frames[1];
}

/** The question that the case of a prepositional slot raises, or "". An adverb's case is no more than a guess. */
export function caseDoubtOf(slot: Slot): string {
  const { preposition, possibleCases } = slot;
  if (!possibleCases || !preposition || slot.function !== "oblique") return "";
  return slot.filler === "adverb" ? MARKS.and(preposition).and(possibleCases).text : markOf(slot);
}

function caseDoubtsOf(slots: readonly Slot[]): string {
  let doubts = DOUBTS;
  for (const slot of slots) {
    const doubt = caseDoubtOf(slot);
    if (doubt) doubts = doubts.and(doubt);
  }
  return doubts.text;
}

/** The context in which to count a clause, or some of its slots: the given one, with a note if anything is in doubt. */
export function noted<Context extends string | Phrase>(
  context: Context,
  clause: Clause,
  slots?: Slot | Slot[],
  perfect = "",
): Context | Phrase {
  if (clause.settled) return context;
  const caseDoubt = Array.isArray(slots) ? caseDoubtsOf(slots) : slots ? caseDoubtOf(slots) : "";
  const open = isInDoubt(clause);
  if (!open && !caseDoubt && !perfect) return context;
  const usual = NOTES.and(caseDoubt).and(perfect);
  const note = open ? usual.and(clause.doubt!).and(clause.voice).and(clause.frames[1]) : usual;
  return (typeof context === "string" ? NOTES.and(context) : (context as Phrase).joinedBy(SEPARATOR)).and(note.text);
}

export function hasNote(context: string): boolean {
  return context.includes(SEPARATOR);
}

export function parseNote(text: string): Note {
  const [context, caseDoubt = "", perfect = "", doubt = "", voice = "", otherFrame = ""] = text.split(SEPARATOR);
  return { context, caseDoubt, perfect, doubt, voice, otherFrame };
}

/** What a verb's answers change in the clauses with this note. A doubt without an answer changes nothing. */
export function changeOf({ doubt, voice, otherFrame, caseDoubt }: Note, answers: Answers | undefined): Change {
  const change: Change = {};
  if (!answers) return change;
  for (const open of caseDoubt.split(" ")) {
    const mark = answers.has(open) && open.slice(0, open.lastIndexOf(":") + 1) + answers.get(open);
    if (mark) change.mark = change.mark ? `${change.mark} ${mark}` : mark;
  }
  const answer = answers.get(doubt);
  if (answer === "unshared") return { ...change, frame: otherFrame, losesObject: true };
  if (doubt !== "voice" || answer === undefined || answer === voice) return change;
  const wanted = answer === "passive" ? "passive" : "active";
  return { ...change, frame: answer === "adjective" ? "" : otherFrame, ...(wanted !== voice && { voice: wanted }) };
}
