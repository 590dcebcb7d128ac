import { quote, type Table, VerbclassError } from "@verbclass/core";
import { DefaultMap } from "mnemonist";
import { parseHeadContext } from "../../describe/counters/heads.ts";
import type { Meaning, NounModel } from "./noun-model.ts";

const LETTERS = new Map([
  ["subject", "n"],
  ["object", "a"],
  ["indirect", "d"],
  ["oblique", "p"],
]);

/** Fillers that mean something else in one slot: an unknown name after a preposition is seldom a person's. */
const KINDS = new Map([
  ["p name", "place"],
  ["a pronoun", "objectPronoun"],
]);

/** Seven slots of the frames that Schulte im Walde (2006) names; docs/wordnets.md says why these. */
const PAPER_SLOTS = ["n.n", "na.n", "na.a", "nd.n", "nd.d", "nad.d", "ns-dass.n"];

/** A frame's slots with these letters, each written `FRAME.LETTER`. */
function slotsOf(frame: string, letters: string): string[] {
  return [...frame.split("-", 1)[0]].filter((letter) => letters.includes(letter)).map((letter) => `${frame}.${letter}`);
}

/** The slots that `paper`, `NP`, `NP-PP` or a list such as `n+na.a+np.p` names. A frame stands for its NP slots. */
export function chooseSlots(choice: string, frames: readonly string[]): string[] {
  const all = (letters: string) => frames.flatMap((frame) => slotsOf(frame, letters));
  const chosen = choice.split("+").flatMap((item) => {
    if (item === "paper") return PAPER_SLOTS;
    if (item === "NP" || item === "NP-PP") return all(item === "NP" ? "nad" : "nadp");
    const slots = frames.includes(item) ? slotsOf(item, "nad") : all("nadp").filter((slot) => slot === item);
    if (slots.length > 0) return slots;
    throw new VerbclassError(
      `there is no slot ${quote(item)} with a noun`,
      "Write paper, NP, NP-PP, or frames and slots joined by +, as in n+na.a+np.p",
    );
  });
  return [...new Set(chosen)];
}

export interface Filler {
  readonly slot: string;
  /** The preposition and case, in a prepositional slot. */
  readonly mark: string;
  /** The kind of word, as `NounModel.meaning` takes it. */
  readonly kind: string;
}

export type FillerVisitor = (filler: Filler, meaning: Meaning | null, count: number) => void;

/** Makes the function that visits the heads of a verb in the wanted slots. */
export function fillerReader(heads: Table, model: NounModel, wanted: (filler: Filler) => boolean) {
  const fillers = new DefaultMap(fillerIn);
  function fillerIn(context: string): Filler | null {
    const { frame, function: slotFunction, filler: kind, mark } = parseHeadContext(context);
    const letter = LETTERS.get(slotFunction);
    const [slot] = letter ? slotsOf(frame, letter) : [];
    if (!slot) return null;
    const filler = { slot, mark: letter === "p" ? mark : "", kind: KINDS.get(`${letter} ${kind}`) ?? kind };
    return wanted(filler) ? filler : null;
  }
  const { features, matrix } = heads.data;
  return (verb: string, visit: FillerVisitor): void =>
    heads.forEachRow(verb, (row, context) => {
      const filler = fillers.get(context);
      if (!filler) return;
      for (let at = matrix.starts[row]; at < matrix.starts[row + 1]; at++) {
        visit(filler, model.meaning(features[matrix.indices[at]], filler.kind), matrix.values[at]);
      }
    });
}

/** `na.a`, or with the preposition `np.p:in:Acc`. */
export const slotName = ({ slot, mark }: Pick<Filler, "slot" | "mark">) => (mark ? `${slot}:${mark}` : slot);
