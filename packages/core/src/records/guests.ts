// A guest is a verb that is described in the terms of the others, the hosts, and has no say in how they are described.
// So naming a rare verb changes no other verb's vector, and a store needs no new fit for it.
import type { Vectors } from "./vectors.ts";

/** More rare verbs than this share of the frequent ones are worth learning from, and so are no guests. */
const MOST_GUESTS = 1 / 50;

/** By row: whether the verb is a guest. There is no list if none is. */
export type Guests = readonly boolean[] | undefined;

/** The verbs that are below the frequency threshold, and were described only because they were asked for. */
export function guestsAmong({ frequencies, settings: { minFrequency = 0 } }: Vectors): Guests {
  const guests = frequencies.map((frequency) => frequency < minFrequency);
  const count = guests.filter(Boolean).length;
  return count > 0 && count <= MOST_GUESTS * (guests.length - count) ? guests : undefined;
}

/** The rows of the hosts among so many verbs. */
export function hostRows(rows: number, guests: Guests): number[] {
  return Array.from({ length: rows }, (_, row) => row).filter((row) => !guests?.[row]);
}
