import { type Contents, type Evidence, PARCEL_VERBS } from "../../contents.ts";

export const report: Contents = JSON.parse(document.getElementById("contents")!.textContent);

const places = new Map(report.verbs.map(({ verb }, place) => [verb, place]));

/** A verb's place in `report.verbs`. The page refers to verbs by it. */
export function placeOf(verb: string | undefined): number | undefined {
  return verb === undefined ? undefined : places.get(verb);
}

export function lemma(verb: number): string {
  return report.verbs[verb].verb;
}

export function byFrequency(a: number, b: number): number {
  return (report.verbs[b].frequency ?? 0) - (report.verbs[a].frequency ?? 0) || a - b;
}

export function nearestTo(verb: number): number[] {
  return report.verbs[verb].nearest?.map(([other]) => other) ?? [];
}

async function unpack(base64: string): Promise<Evidence[]> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const parcels = new Map<number, Promise<Evidence[]>>();

/** The evidence that the file holds. A report that was made from classes alone has none. */
export async function embeddedEvidence(verb: number): Promise<Evidence | undefined> {
  const parcel = Math.floor(verb / PARCEL_VERBS);
  const element = document.getElementById(`parcel-${parcel}`);
  if (!element) return undefined;
  if (!parcels.has(parcel)) parcels.set(parcel, unpack(element.textContent));
  return (await parcels.get(parcel)!)[verb % PARCEL_VERBS];
}
