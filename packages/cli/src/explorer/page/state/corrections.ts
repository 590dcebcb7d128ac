// The reader's corrections. A step shows at once, and is taken back in plain sight if it cannot be kept.
import { computed, signal } from "@preact/signals";
import { type Action, type Change, type Edits, withChanges } from "../../edits/edits.ts";
import { browserKeeper } from "../keeping/browser.ts";
import type { Result } from "../keeping/keeper.ts";
import { serverKeeper } from "../keeping/server.ts";
import { report } from "./report.ts";

const keeper = report.workbench ? serverKeeper : browserKeeper;

/** What the keeper said last. */
export const standing = signal<Result>({ edits: {} });
/** The actions that the keeper has not yet confirmed. */
export const pending = signal<readonly (Action | "seen")[]>([]);
/** What the last action did. */
export const notice = signal("");
/** Why the last action failed. It stays until the reader dismisses it. */
export const failure = signal("");

const written = computed(() =>
  JSON.stringify(
    pending.value.reduce(
      (all, action) => (typeof action === "string" ? all : withChanges(all, action.changes)),
      standing.value.edits,
    ),
  ),
);

/** It passes through text, so that nothing is drawn again when the keeper only confirms what is on show. */
export const edits = computed((): Edits => JSON.parse(written.value));

let queue = Promise.resolve();

function inTurn(work: () => Promise<void>): Promise<void> {
  queue = queue.then(work);
  return queue;
}

/** Resolves once the keeper has answered. */
export function act(action: Action | "seen"): Promise<void> {
  pending.value = [...pending.value, action];
  return inTurn(async () => {
    try {
      const result = await keeper.perform(action);
      standing.value = result;
      (result.refused ? failure : notice).value = result.notice ?? "";
    } catch (error) {
      const what = typeof action === "string" ? action : action.description;
      failure.value = `Not saved: “${what}”. ${(error as Error).message}`;
    }
    pending.value = pending.value.slice(1);
  });
}

/** Sets or, with `undefined`, removes the corrections of some keys, as one step. */
export function correct(
  description: string,
  values: Iterable<readonly [key: string, value: string | undefined]>,
): void {
  const changes = [...new Map(values)].map(([key, value]): Change => [key, edits.value[key] ?? null, value ?? null]);
  if (changes.some(([, before, after]) => before !== after)) act({ description, changes });
}

function refresh(): Promise<void> {
  return inTurn(async () => {
    try {
      standing.value = await keeper.read();
    } catch (error) {
      standing.value = { ...standing.value, danger: `Corrections cannot be saved. ${(error as Error).message}` };
    }
  });
}

export function loadCorrections(): Promise<void> {
  keeper.watch(refresh);
  addEventListener("beforeunload", (event) => {
    if (pending.value.length > 0 || (standing.value.danger && !report.workbench)) event.preventDefault();
  });
  return refresh();
}
