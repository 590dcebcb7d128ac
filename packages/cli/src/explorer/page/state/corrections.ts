// The reader's corrections: kept in the browser, and undone step by step.
import { signal } from "@preact/signals";
import type { Judgement } from "../../contents.ts";
import { report } from "./report.ts";

export interface Corrections {
  /** The classes of each verb that was moved, by lemma. */
  moves: ReadonlyMap<string, readonly string[]>;
  /** By class id. A class that the reader added has its name here. */
  names: ReadonlyMap<string, string>;
  /** Empty where a judgement that came with the report was taken back. */
  judgements: ReadonlyMap<string, Judgement | "">;
}

const KEY = `verbclass:${report.id}`;
const NONE: Corrections = { moves: new Map(), names: new Map(), judgements: new Map() };

/** False once the browser has refused to keep the corrections. */
export const kept = signal(true);

function stored(): Corrections {
  try {
    const { moves, names, judgements } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return { moves: new Map(moves), names: new Map(names), judgements: new Map(judgements) };
  } catch {
    kept.value = false;
    return NONE;
  }
}

export const corrections = signal(stored());
export const earlier = signal<readonly Corrections[]>([]);
/** What the last correction did. */
export const notice = signal("");

// The same report may be open in another tab.
addEventListener("storage", ({ key }) => {
  if (key !== KEY) return;
  corrections.value = stored();
  earlier.value = [];
});
addEventListener("beforeunload", (event) => {
  if (!kept.value && correctionCount() > 0) event.preventDefault();
});

function keep(next: Corrections, description: string): void {
  corrections.value = next;
  notice.value = description;
  try {
    const { moves, names, judgements } = next;
    localStorage.setItem(KEY, JSON.stringify({ moves: [...moves], names: [...names], judgements: [...judgements] }));
    kept.value = true;
  } catch {
    kept.value = false;
  }
}

export function correct(changes: Partial<Corrections>, description: string): void {
  earlier.value = [...earlier.value, corrections.value];
  keep({ ...corrections.value, ...changes }, description);
}

export function undo(): void {
  const last = earlier.value.at(-1);
  earlier.value = earlier.value.slice(0, -1);
  if (last) keep(last, "Undone");
}

export function discardCorrections(): void {
  correct(NONE, "All corrections discarded");
}

export function correctionCount(): number {
  const { moves, names, judgements } = corrections.value;
  return moves.size + names.size + judgements.size;
}

/** A copy with the key set, or removed if the value is `undefined`. */
export function changed<Value>(map: ReadonlyMap<string, Value>, key: string, value: Value | undefined) {
  const copy = new Map(map);
  if (value === undefined) copy.delete(key);
  else copy.set(key, value);
  return copy;
}
