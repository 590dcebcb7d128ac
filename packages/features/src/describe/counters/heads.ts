import { defineCounter, markOf, Phrase, type Slot } from "@verbclass/core";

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

function headContext(frame: string, slot: Slot): string {
  return CONTEXTS.and(frame)
    .and(slot.function)
    .and(slot.filler ?? "")
    .and(markOf(slot)).text;
}

export const headsCounter = defineCounter({
  name: "heads",
  summary: "The head of each slot, within the context `FRAME FUNCTION FILLER MARK`",
  create: () => (clause, tally) => {
    if (clause.construction === "attributive") return;
    for (const slot of clause.slots) if (slot.head) tally.add(slot.head, headContext(clause.frames[0] ?? "", slot));
  },
});
