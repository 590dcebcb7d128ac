import type { Judgement } from "../../contents.ts";
import { carryOut } from "../state/editing.ts";
import { report } from "../state/report.ts";
import { stored } from "./browser.ts";

/** What a report of release 0.1.0 kept in the browser. It knew classes by their ids. */
interface EarlierCorrections {
  moves: [verb: string, ids: string[]][];
  names: [id: string, name: string][];
  judgements: [id: string, judgement: Judgement | ""][];
}

/** Repeats the corrections that release 0.1.0 kept for these classes. Its own record is left as it is. */
export function adoptEarlierCorrections(): void {
  const earlier = stored<EarlierCorrections>(`verbclass:${report.id}`);
  if (!earlier) return;
  const plan = {
    moves: new Map(earlier.moves),
    names: new Map(earlier.names),
    judgements: new Map(earlier.judgements),
  };
  carryOut("Took over the corrections from verbclass 0.1.0", plan);
}
