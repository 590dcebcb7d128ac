// Keeps a report's corrections and their history in the browser. Each file has its own.
import { type Edits, EMPTY_LEDGER, type Ledger, perform, standingOf } from "../../edits/edits.ts";
import { report } from "../state/report.ts";
import type { Keeper, Result } from "./keeper.ts";

const PREFIX = "verbclass:edits:";
const KEY = `${PREFIX}${report.id}:${location.pathname}`;

/** The ledger, for as long as the browser refuses to keep it. */
let unkept: Ledger | undefined;

export function stored<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

const ledger = () => unkept ?? stored<Ledger>(KEY) ?? EMPTY_LEDGER;

function read(): Result {
  const isAtRisk = unkept && Object.keys(unkept.edits).length > 0;
  const danger = isAtRisk
    ? "This browser does not keep your corrections: download the table before you leave."
    : undefined;
  return { ...standingOf(ledger()), danger };
}

export const browserKeeper: Keeper = {
  read,
  perform(action) {
    const outcome = action === "seen" ? { ledger: ledger(), notice: "", refused: false } : perform(ledger(), action);
    try {
      localStorage.setItem(KEY, JSON.stringify(outcome.ledger));
      unkept = undefined;
    } catch {
      unkept = outcome.ledger;
    }
    return { ...read(), notice: outcome.notice, refused: outcome.refused };
  },
  watch: (changed) => addEventListener("storage", changed),
};

/** Whether nothing has yet been corrected in this file, and no offer of corrections declined. */
export function isUntouched(): boolean {
  return !unkept && !stored(KEY);
}

/** The corrections of the same classes in another file, as after moving it, and of other classes in this file. */
export function relatedEdits(): { source: string; edits: Edits }[] {
  try {
    return Object.keys(localStorage).flatMap((key) => {
      const [, id, path] = new RegExp(`^${PREFIX}(\\w+):(.*)`).exec(key) ?? [];
      const edits = (id === report.id) !== (path === location.pathname) && stored<Ledger>(key)?.edits;
      if (!edits || Object.keys(edits).length === 0) return [];
      return { source: id === report.id ? decodeURIComponent(path) : "an earlier report of this name", edits };
    });
  } catch {
    return [];
  }
}
