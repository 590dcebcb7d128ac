// The conditions of a concordance, and which clauses meet them.
import { type Clause, lowerCase, markOf, perSymbol, type Slot } from "@verbclass/core";
import { frameOf, frameParts, isCorrelatePart, isPrepositionPart } from "../grammar/frame.ts";
import { rowOf, type Valency } from "./judge/valency.ts";
import { namedPart } from "./typed-frames.ts";

/** Which clauses to list. One must meet all the conditions that are given. */
export interface ClauseQuery {
  /** Repaired lemmas, of which the clause has one. */
  verbs?: readonly string[] | undefined;
  /** In the notation. */
  frame?: string | undefined;
  expression?: string | undefined;
  /** For the verbs whose entries have the row that is asked for. Other verbs' clauses are matched as they were parsed. */
  valencies?: ReadonlyMap<string, Valency> | undefined;
  /** Each as in `auf` or `auf:Acc`. */
  prepositions?: readonly string[] | undefined;
  /** Each as in `Antwort`, `object=Antwort` or `auf=Antwort`. */
  fillers?: readonly string[] | undefined;
  voice?: Clause["voice"] | undefined;
  auxiliary?: string | undefined;
  construction?: Clause["construction"] | undefined;
}

type Test = (clause: Clause) => boolean;

/** Tests a slot for a preposition, for a case, or for both. A slot whose case is open has either. */
function markTest(given: string): (slot: Slot) => boolean {
  const typed = given.normalize().trim();
  const mark = (/[:+]/.test(typed) && namedPart(typed)?.slice(1)) || typed;
  const marks = [mark, lowerCase(mark)];
  return (slot) =>
    marks.includes(slot.preposition ?? "") ||
    marks.includes(markOf(slot)) ||
    (slot.case?.split(",") ?? []).some((inCase) => marks.includes(markOf({ ...slot, case: inCase })));
}

function prepositionTest(mark: string): Test {
  const hasMark = markTest(mark);
  return ({ slots }) => slots.some((slot) => slot.function === "oblique" && hasMark(slot));
}

/** A word that is typed in lower case matches any case, and one with a capital only itself. */
function fillerTest(given: string): Test {
  const [, name, word] = /^(?:([^=]+?)\s*=\s*(?=.))?(.*)$/s.exec(given.normalize().trim())!;
  const hasMark = name === undefined ? () => true : markTest(name);
  const isWord = perSymbol((head: string) => head === word || lowerCase(head) === word);
  return ({ slots }) =>
    slots.some((slot) => slot.head !== undefined && isWord(slot.head) && (slot.function === name || hasMark(slot)));
}

/** Tests whether the parser gave a clause these slots. Further prepositional phrases may be adjuncts, so they pass. */
function parsedFrameTest(frame: string): Test {
  const parts = frameParts(frame)!;
  const marks = parts.filter(isPrepositionPart).map((part) => prepositionTest(part.slice(1)));
  const correlates = parts.filter(isCorrelatePart).map((part) => part.slice(1));
  const slots = parts.filter((part) => part !== "g" && !isPrepositionPart(part) && !isCorrelatePart(part));
  // A counted frame has no genitive, and may lack the `p` of a preposition that its clause has, as `ns-dass` does.
  const frames = [frameOf(slots), frameOf([...slots, "p"])];
  const isFrame = perSymbol((counted: string) => frames.includes(frameOf(frameParts(counted) ?? [])));
  return (clause) =>
    clause.frames.length > 0 &&
    isFrame(clause.frames[0]) &&
    (!parts.includes("g") || clause.slots.some((slot) => slot.function === "genitive")) &&
    correlates.every((word) => clause.slots.some(({ correlate }) => correlate === word)) &&
    marks.every((test) => test(clause));
}

function rowTest({ frame, expression, valencies }: ClauseQuery): Test {
  const asParsed = frame !== undefined && expression === undefined ? parsedFrameTest(frame) : () => false;
  const isExpression = perSymbol((name: string) => lowerCase(name) === lowerCase(expression ?? ""));
  return (clause) => {
    const valency = valencies?.get(clause.verb);
    if (!valency) return asParsed(clause);
    const row = rowOf(clause, valency);
    return row !== undefined && (frame === undefined || row.frame === frame) && isExpression(row.expression);
  };
}

/** Makes the test for a clause that is repaired and settled. */
export function clauseMatcher(query: ClauseQuery): Test {
  const { frame, expression, prepositions = [], fillers = [], voice, construction } = query;
  const verbs = query.verbs && new Set(query.verbs);
  const auxiliary = query.auxiliary && lowerCase(query.auxiliary.trim());
  const tests: (Test | undefined | false | "")[] = [
    verbs && ((clause) => verbs.has(clause.verb)),
    voice && ((clause) => clause.voice === voice),
    construction && ((clause) => clause.construction === construction),
    auxiliary && ((clause) => clause.auxiliaries.includes(auxiliary) || clause.perfect === auxiliary),
    ...prepositions.map(prepositionTest),
    ...fillers.map(fillerTest),
    (frame !== undefined || expression !== undefined) && rowTest(query),
  ];
  const asked = tests.filter((test) => typeof test === "function");
  return (clause) => asked.every((test) => test(clause));
}
