import type { Action, Standing } from "../../edits/edits.ts";

export interface Result extends Standing {
  notice?: string | undefined;
  refused?: boolean | undefined;
  /** Why the corrections are not safe, if they are not. */
  danger?: string | undefined;
}

/** Where the corrections are kept: in the browser for a report, and in the server's tables for the workbench. */
export interface Keeper {
  read(): Result | Promise<Result>;
  /** `seen` confirms that the reader knows of the corrections that were made or overwritten elsewhere. */
  perform(action: Action | "seen"): Result | Promise<Result>;
  /** Calls back whenever the corrections may have been changed elsewhere. */
  watch(changed: () => void): void;
}
