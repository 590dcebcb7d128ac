import { type Change, defineCounter, markOf, noted, Phrase, type Slot } from "@verbclass/core";

/** The table `heads`, and those from which its doubts are settled. */
export const HEAD_TABLES = ["heads", "frames", "prepositions"];

/** The context of a row of the `heads` table, taken apart. */
export interface HeadContext {
  /** Empty when the clause fits no frame. */
  frame: string;
  function: string;
  /** Preposition and case. */
  mark: string;
  filler: string;
}

export function parseHeadContext(context: string): HeadContext {
  const [frame = "", slotFunction = "", filler = "", ...mark] = context.split(" ");
  return { frame, function: slotFunction, filler, mark: mark.join(" ") };
}

const CONTEXTS = new Phrase(" ");

const headContext = (frame: Phrase, slot: Slot) =>
  frame
    .and(slot.function)
    .and(slot.filler ?? "")
    .and(markOf(slot));

function settle(context: string, change: Change): { context: string } | undefined {
  const head = parseHeadContext(context);
  if (change.losesObject && head.function === "object") return undefined;
  if (change.voice === "passive" && head.function === "subject")
    Object.assign(head, { function: "object", mark: "Acc" });
  if (change.voice === "active" && head.function === "object")
    Object.assign(head, { function: "subject", mark: "Nom" });
  return { context: [change.frame ?? head.frame, head.function, head.filler, change.mark ?? head.mark].join(" ") };
}

export const headsCounter = defineCounter({
  name: "heads",
  summary: "The head of each slot, within the context `FRAME FUNCTION FILLER MARK`",
  create: () => (clause, tally) => {
    if (clause.construction === "attributive") return;
    const frame = CONTEXTS.and(clause.frames[0] ?? "");
    for (const slot of clause.slots) if (slot.head) tally.add(slot.head, noted(headContext(frame, slot), clause, slot));
  },
  settle,
});
