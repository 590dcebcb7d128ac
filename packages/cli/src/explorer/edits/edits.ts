// A person's corrections, and the steps that change them. The page imports this file too, so it imports nothing.

/**
 * What a correction is about. It names verbs, frames and sentence texts, and no number of a class, so it still holds
 * after the corpus has been indexed or clustered again.
 */
export type Topic =
  /** The value is the names of the verb's classes as a JSON list, the main one first. */
  | readonly [kind: "verb", verb: string]
  | readonly [kind: "judgement", className: string]
  /** The value of these two is a `Verdict`. */
  | readonly [kind: "frame", verb: string, frame: string, expression: string]
  | readonly [kind: "example", verb: string, frame: string, expression: string, text: string]
  /** The value is the name of the sense. `sentence` is as `--labelled` takes it: the tokens, joined by spaces. */
  | readonly [kind: "sense", verb: string, sentence: string, token: string];

export const VERDICTS = ["accepted", "rejected"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The value of each correction, under the key of its topic. */
export type Edits = Readonly<Record<string, string>>;

/** A text as a table gives it back. */
export function tidy(text: string): string {
  return text
    .normalize()
    .replace(/[\u00ad\u200b\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

export function keyOf(...topic: Topic): string {
  return JSON.stringify(topic.map(tidy));
}

/** The corrections of one kind. */
export function editsOf<Kind extends Topic[0]>(edits: Edits, kind: Kind) {
  type Own = Extract<Topic, readonly [Kind, ...string[]]>;
  return Object.entries(edits)
    .filter(([key]) => key.startsWith(`["${kind}"`))
    .map(([key, value]) => ({ topic: JSON.parse(key) as Own, value }));
}

/** `null` stands for no correction. A change whose two values are equal only requires that value. */
export type Change = readonly [key: string, before: string | null, after: string | null];

export function changesBetween(before: Edits, after: Edits): Change[] {
  return Object.keys({ ...before, ...after })
    .filter((key) => before[key] !== after[key])
    .map((key) => [key, before[key] ?? null, after[key] ?? null]);
}

export function withChanges(edits: Edits, changes: readonly Change[]): Edits {
  const changed = { ...edits };
  for (const [key, , after] of changes) {
    if (after === null) delete changed[key];
    else changed[key] = after;
  }
  return changed;
}

export function reversed(changes: readonly Change[]): Change[] {
  return changes.map(([key, before, after]) => [key, after, before]);
}

/** One thing that a person did. It is applied, and undone, as a whole. */
export interface Step {
  description: string;
  changes: readonly Change[];
}

/** The corrections with their history. The latest step of each list comes last. */
export interface Ledger {
  edits: Edits;
  done: readonly Step[];
  undone: readonly Step[];
}

export const EMPTY_LEDGER: Ledger = { edits: {}, done: [], undone: [] };

export type Action = Step | "undo" | "redo";

export interface Outcome {
  ledger: Ledger;
  /** What happened, in words. */
  notice: string;
  /** True if the action was not carried out, because it would have overwritten a change that it did not know of. */
  refused: boolean;
}

const STEPS_KEPT = 200;

/** Carries out an action. Changes from elsewhere stand in its way only if they concern the same topics. */
export function perform({ edits, done, undone }: Ledger, action: Action): Outcome {
  const step = action === "undo" ? done.at(-1) : action === "redo" ? undone.at(-1) : action;
  // A step that can no longer be undone leaves the history too, or it would block all earlier ones.
  const rest = {
    edits,
    done: action === "undo" ? done.slice(0, -1) : done,
    undone: action === "redo" ? undone.slice(0, -1) : undone,
  };
  if (!step) return { ledger: rest, notice: `There is nothing to ${action}`, refused: false };
  const changes = action === "undo" ? reversed(step.changes) : step.changes;
  if (changes.some(([key, ...expected]) => !expected.includes(edits[key] ?? null))) {
    const failed = action === "undo" ? "Not undone" : "Not saved";
    const notice = `${failed}: “${step.description}”. It was changed elsewhere in the meantime, and is shown as it now is.`;
    return { ledger: rest, notice, refused: true };
  }
  const next = withChanges(edits, changes);
  if (action === "undo") {
    const ledger = { edits: next, done: rest.done, undone: [...undone, step] };
    return { ledger, notice: `Undone: ${step.description}`, refused: false };
  }
  const made = { description: step.description, changes: changesBetween(edits, next) };
  const ledger = {
    edits: next,
    done: [...done, made].slice(-STEPS_KEPT),
    undone: action === "redo" ? rest.undone : [],
  };
  return { ledger, notice: step.description, refused: false };
}

/** The corrections as the page shows them. */
export interface Standing {
  edits: Edits;
  /** The descriptions of the steps that can be undone and done again. */
  undo?: string | undefined;
  redo?: string | undefined;
  /** The corrections that another program has changed or removed in the tables, until the person has seen that. */
  overwritten?: readonly Change[] | undefined;
}

export function standingOf({ edits, done, undone }: Ledger): Standing {
  return { edits, undo: done.at(-1)?.description, redo: undone.at(-1)?.description };
}
