// What lies around each verb on the finished map: it tells how true the map is, and which classes touch.
import { sumOf } from "@verbclass/core";
import { CLASS_COLOURS, type Neighbours, type Point } from "../contents.ts";

/** For each verb the `count` verbs that lie closest to it. A verb without a point has none. */
export function surroundingsOf(points: readonly (Point | undefined)[], count: number): number[][] {
  return points.map((own, verb) => {
    const closest: { other: number; away: number }[] = [];
    for (let other = 0; own && other < points.length; other++) {
      const point = points[other];
      if (!point || other === verb) continue;
      const away = (point[0] - own[0]) ** 2 + (point[1] - own[1]) ** 2;
      if (closest.length === count && away >= closest[count - 1].away) continue;
      closest.splice(closest.findLastIndex((one) => one.away <= away) + 1, 0, { other, away });
      closest.splice(count);
    }
    return closest.map(({ other }) => other);
  });
}

/** The share of all nearest verbs that are also in their verb's surroundings. */
export function fidelityOf(nearest: readonly Neighbours[], surroundings: readonly (readonly number[])[]): number {
  const kept = nearest.map((own, verb) => own.filter(([other]) => surroundings[verb].includes(other)).length);
  return Number((sumOf(kept) / sumOf(nearest.map(({ length }) => length))).toFixed(3));
}

/**
 * A colour for each class. The classes that touch most others choose first, and each takes the colour that it touches
 * least, or of several the one that is used least.
 * @param classIds The main class of each verb.
 */
export function colourClasses(
  classIds: readonly (string | undefined)[],
  surroundings: readonly (readonly number[])[],
): Map<string, number> {
  const touched = new Map(classIds.flatMap((id) => (id === undefined ? [] : [[id, [] as string[]] as const])));
  for (const [verb, others] of surroundings.entries()) {
    for (const other of others) {
      const [own, theirs] = [classIds[verb], classIds[other]];
      if (own === undefined || theirs === undefined || own === theirs) continue;
      touched.get(own)!.push(theirs);
      touched.get(theirs)!.push(own);
    }
  }
  const colours = new Map<string, number>();
  const uses = new Array<number>(CLASS_COLOURS).fill(0);
  for (const [id, others] of [...touched].sort((a, b) => new Set(b[1]).size - new Set(a[1]).size)) {
    const costs = uses.map(
      (used, colour) => others.filter((other) => colours.get(other) === colour).length + used / touched.size,
    );
    const colour = costs.indexOf(Math.min(...costs));
    colours.set(id, colour);
    uses[colour]++;
  }
  return colours;
}
