import { type LexiconEntry, typedVerb } from "@verbclass/core";
import { frameOf } from "../grammar/frame.ts";
import { namedPart } from "./typed-frames.ts";

/** A frame of VerbframesDE. Any further key is a slot with a fixed filler. */
export interface Verbframe {
  vfin: string;
  optional?: string[];
  mandatory?: string[];
}

const OPEN_KEYS = new Set(["vfin", "optional", "mandatory", "forbidden", "synsetIds", "synsets"]);
/** The file calls nearly every subject and accusative object optional, so that says nothing about them. */
const ALWAYS_FILLED = new Set(["NN", "AN"]);
/** Each optional slot doubles the frames. No verb has this many. */
const MOST_SLOTS = 8;

export function isVerbframe(record: object): record is Verbframe {
  const { vfin, optional = [], mandatory = [] } = record as Partial<Verbframe>;
  const isSlots = (slots: unknown) =>
    Array.isArray(slots) && slots.length <= MOST_SLOTS && slots.every((slot) => typeof slot === "string");
  return typeof vfin === "string" && isSlots(optional) && isSlots(mandatory);
}

/** An entry for each way to fill the slots; none for a frame with a fixed filler. */
export function expandVerbframe(frame: Verbframe): LexiconEntry[] {
  if (Object.keys(frame).some((key) => !OPEN_KEYS.has(key))) return [];
  const { vfin: verb, optional = [], mandatory = [] } = frame;
  let fillings: string[][] = [["n"]];
  for (const slot of [...mandatory, ...optional]) {
    const parts = slot.split("/").flatMap((name) => namedPart(name.replace(/\?+$/, "")) ?? []);
    const filled = fillings.flatMap((earlier) => parts.map((part) => [...earlier, part]));
    fillings = mandatory.includes(slot) || ALWAYS_FILLED.has(slot) ? filled : [...fillings, ...filled];
  }
  return fillings.map((parts) => ({ verb: typedVerb(verb), frame: frameOf(parts) }));
}
