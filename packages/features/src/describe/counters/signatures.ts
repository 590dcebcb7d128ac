import { type Change, type Clause, defineCounter, Phrase } from "@verbclass/core";
import { notedSignature, settleSignature } from "./signature.ts";

/** Parsers make far fewer errors in sentences of up to this many tokens. */
const SHORT = 25;
const KINDS = new Phrase(" ");

/** Whether a clause is finite, states its subject and stands in a short sentence, so that its parse is likely right. */
function isClear({ construction, slots, sentence, doubt }: Clause): boolean {
  if (doubt || construction !== "finite" || sentence.length > SHORT) return false;
  for (const slot of slots)
    if (slot.head && (slot.function === "subject" || slot.function === "expletive")) return true;
  return false;
}

/** `passive`, or else the auxiliary of the perfect or `active`, followed by `clear` if the clause is. */
function kindOf(clause: Clause): string {
  if (clause.voice === "passive") return "passive";
  const kind = clause.perfect ?? "active";
  return isClear(clause) ? KINDS.and(kind).and("clear").text : kind;
}

function settle(context: string, change: Change) {
  const signature = settleSignature(context, change);
  // Only a participle with `sein` leaves its voice in doubt.
  const feature = change.voice === "active" ? "sein" : change.voice;
  return signature === undefined ? undefined : { context: signature, feature };
}

export const signaturesCounter = defineCounter({
  name: "signatures",
  summary: "Each clause's voice and perfect, within its signature: its frame with all phrases and further slots",
  create: () => (clause, tally) => {
    if (clause.frames.length > 0) tally.add(kindOf(clause), notedSignature(clause));
  },
  settle,
});
