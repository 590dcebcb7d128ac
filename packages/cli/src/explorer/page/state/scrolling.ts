// How far each list is scrolled. It is remembered with each address, so that Back and a reload return to the place.

/** The first child that is in view, and how far it is scrolled out. Pixels alone would drift, as rows are laid out late. */
export type Position = readonly [child: number, offset: number];

const keyNow = () => `verbclass:scrolled:${location.pathname}${location.hash}`;

/** By the name of the list. */
export let positions: Record<string, Position> = {};

export function recallPositions(): void {
  try {
    positions = JSON.parse(sessionStorage.getItem(keyNow()) ?? "{}");
  } catch {
    positions = {};
  }
}

export function rememberPositions(): void {
  try {
    sessionStorage.setItem(keyNow(), JSON.stringify(positions));
  } catch {
    // A browser that keeps nothing starts each list at its top.
  }
}

recallPositions();
