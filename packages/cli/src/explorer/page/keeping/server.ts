// Talks to the workbench's server.
import type { Keeper } from "./keeper.ts";

/** So often the page looks whether another tab or a spreadsheet has changed the tables. */
const WATCH_MS = 2000;

/** Sends a request, with the token that the page's own address holds. */
export async function ask<Answer>(name: string, body: object = {}): Promise<Answer> {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/${name}${location.search}`, request).catch(() => {
    throw new Error("The server does not answer. Start verbclass serve again, and open the address that it prints.");
  });
  if (response.ok) return response.json();
  throw new Error(await response.text());
}

export const serverKeeper: Keeper = {
  read: () => ask("edits"),
  perform: (action) => ask("edit", { action }),
  watch(changed) {
    setInterval(() => document.hidden || changed(), WATCH_MS);
    addEventListener("focus", changed);
  },
};
