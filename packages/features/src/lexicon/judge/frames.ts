// Decides which combinations of a verb's complements are frames. The parser loses slots and invents others, so each
// frame leaks into its neighbours. A frame is real if it is clearly commoner than those leaks explain.
import { isCorrelatePart, isPrepositionPart } from "../../grammar/frame.ts";
import { chanceRate, type Evidence } from "./complements.ts";
import { correlatePhrase, frameName, isClausePart, isForeignPart } from "./parts.ts";
import { logistic, lowerBound } from "./rates.ts";
import type { Role } from "./roles.ts";
import type { PartedUse, Use } from "./usage.ts";

/** A complement that a verb was found to have. Only a phrase has a role. */
export interface Complement {
  confidence: number;
  role: Role | undefined;
}

/** The complements and frames of a verb's plain uses, or of one of its fixed expressions. */
export interface Scheme {
  /** By part. The phrases stand in the order in which they claim a clause that has too many. */
  complements: Map<string, Complement>;
  /** The confidence in each frame. */
  frames: Map<string, number>;
  /** The part that an expression fixes. All its frames have it. */
  fixed?: string | undefined;
}

type Candidate = Omit<PartedUse, "slots">;

/** A clause that is not clear counts this much. */
const UNCLEAR = 0.15;
/** A frame is listed if it is this many times commoner than the leaks into it. */
const MARGIN = 2;
/** How often a slot is lost, as a multiple of the corpus's usual loss. A phrase is easily attached to a noun instead of the verb, and a
 * direction or place may be an adverb, which has no slot. */
const LOSS = { slot: 1.5, phrase: 2.5, clause: 1.5, local: 6 };
/** The share of all a verb's clauses that turn up in a frame for no reason that is modelled. It falls with their number. */
const strayRate = (clauses: number) => 0.004 + 0.15 / Math.sqrt(clauses + 100);
/** An expression is listed with its main frames alone. */
const LEAST_IN_EXPRESSION = 0.2;
const LISTED = { usual: 0.5, needed: 0.1 };
const ENOUGH_CLEAR = 10;
const STEEPNESS = 3;

/** The frames under which a clause could be counted, the fullest first. Phrases that are no complements are left out. */
export function readingsOf(parts: readonly string[], { complements, fixed }: Omit<Scheme, "frames">): string[][] {
  const announcing = correlatePhrase(parts);
  const slots = parts.filter((part) => !isPrepositionPart(part) || part === fixed);
  // A verb that has the preposition has the clause that its correlate announces.
  const isAnnounced = (part: string) => announcing !== undefined && (isClausePart(part) || isCorrelatePart(part));
  const isKnown = (part: string) => part === "n" || isForeignPart(part) || isAnnounced(part) || complements.has(part);
  if (!slots.every(isKnown) || (announcing && complements.get(announcing)?.role !== "object")) return [];
  const phrases = parts.filter((part) => !slots.includes(part) && part !== announcing && complements.has(part));
  if (phrases.length === 0) return [slots];
  const order = [...complements.keys()];
  const [first, second] = phrases.sort((a, b) => order.indexOf(a) - order.indexOf(b));
  if (!second) return [[...slots, first], slots];
  // Two places, or two directions, are not two complements.
  const [role, other] = [complements.get(first)!.role, complements.get(second)!.role];
  const both = role === "object" && other === "object" && !slots.some(isPrepositionPart);
  return [...(both ? [[...slots, first, second]] : []), [...slots, first], [...slots, second], slots];
}

const weightOf = ({ count, clear }: Use) => clear + UNCLEAR * (count - clear);

/** What a verb's frames are judged by. */
type Setting = Evidence & Omit<Scheme, "frames">;

function lossOf(part: string, { background: { loss }, complements }: Setting): number {
  if (!isPrepositionPart(part)) return loss * (isClausePart(part) ? LOSS.clause : LOSS.slot);
  return loss * (complements.get(part)?.role === "object" ? LOSS.phrase : LOSS.local);
}

/** The share of one frame's clauses that the parser turns into another. */
function leak(from: readonly string[], to: readonly string[], setting: Setting): number {
  const lost = from.filter((part) => !to.includes(part));
  const gained = to.filter((part) => part !== "n" && !from.includes(part));
  if (gained.length > 1 || lost.length + gained.length === 0) return 0;
  // A parse that has gone wrong often loses all slots at once.
  if (lost.length > 1) return gained.length === 0 && to.length === 1 ? setting.background.loss : 0;
  if (gained.length === 0) return lossOf(lost[0], setting);
  const chance = chanceRate(setting, gained[0]);
  // Beside a finite clause, the parser often takes a word of that clause for an object.
  if (lost.length === 0) return gained[0] === "a" && from.some((part) => part[0] === "s") ? 3 * chance : chance;
  // One slot is mistaken for another far more often than it is lost while the other is invented.
  return [lost[0], gained[0]].some(isPrepositionPart) ? lossOf(lost[0], setting) * chance : chance / 2;
}

function confidenceIn(own: Candidate, all: readonly Candidate[], setting: Setting): number {
  const { clauses } = setting;
  if (own.count < Math.min(2, clauses)) return 0;
  let [leaked, weight, clear] = [0, 0, 0];
  for (const other of all) {
    leaked += leak(other.parts, own.parts, setting) * weightOf(other);
    weight += weightOf(other);
    clear += other.clear;
  }
  // How far the share can be trusted depends on the number of clauses, whatever their weight.
  let share = (weightOf(own) / weight) * (lowerBound(own.count, clauses) / (own.count / clauses));
  // Participles, infinitives and relative clauses often look as if they had no complement, so only clear ones prove that.
  if (own.parts.length === 1 && clear >= ENOUGH_CLEAR) share = Math.min(share, lowerBound(own.clear, clear));
  return logistic(STEEPNESS * Math.log(share / (MARGIN * (leaked / weight) + strayRate(clauses))));
}

/** Starts the name of a frame that the verb cannot have. Its clauses still leak into the frames beside it. */
const IMPOSSIBLE = "*";

/** The clauses by the fullest frame that is left to them, the commonest frame first. */
function candidatesOf(uses: readonly (Candidate & { readings: string[][] })[], rejected: ReadonlySet<string>) {
  const candidates = new Map<string, Candidate>();
  for (const use of uses) {
    const open = use.readings.find((parts) => !rejected.has(frameName(parts)));
    const parts = open ?? use.parts.filter((part) => !isPrepositionPart(part));
    const name = open ? frameName(parts) : IMPOSSIBLE + frameName(parts);
    const candidate = candidates.get(name) ?? { parts, count: 0, clear: 0 };
    candidate.count += use.count;
    candidate.clear += use.clear;
    candidates.set(name, candidate);
  }
  return new Map([...candidates].filter(([, { count }]) => count > 0).sort(([, a], [, b]) => b.count - a.count));
}

/**
 * The frames that these complements form, with the confidence in each. Those with most phrases are judged first, since
 * the clauses of one that is rejected go to the frame that has a phrase less.
 */
export function judgeFrames(setting: Setting): Map<string, number> {
  const { uses, complements, fixed, clauses } = setting;
  const read = uses.map(({ parts, count, clear }) => ({ parts, count, clear, readings: readingsOf(parts, setting) }));
  const frames = new Map<string, number>();
  const rejected = new Set<string>();
  const unlisted = new Set(complements.keys());
  for (const phrases of [2, 1, 0]) {
    const candidates = candidatesOf(read, rejected);
    const all = [...candidates.values()];
    for (const [name, own] of candidates) {
      if (name.startsWith(IMPOSSIBLE) || own.parts.filter(isPrepositionPart).length !== phrases) continue;
      const confidence = confidenceIn(own, all, setting);
      // A complement that the verb has is listed at least in its commonest frame, unless that is hopeless.
      const isNeeded = (part: string) => unlisted.has(part) && all.find(({ parts }) => parts.includes(part)) === own;
      const least = phrases < 2 && own.parts.some(isNeeded) ? LISTED.needed : LISTED.usual;
      const minor = fixed !== undefined && own.count < LEAST_IN_EXPRESSION * clauses;
      if (own !== all[0] && (minor || confidence < least)) {
        rejected.add(name);
        continue;
      }
      const inParts = own.parts.map((part) => complements.get(part)?.confidence ?? 1);
      frames.set(name, Math.min(Math.max(confidence, LISTED.needed), ...inParts));
      for (const part of own.parts) unlisted.delete(part);
    }
  }
  return frames;
}
