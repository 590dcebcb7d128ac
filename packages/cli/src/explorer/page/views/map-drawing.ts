import * as Plot from "@observablehq/plot";
import { classColour, INK, plot, type Size } from "../controls/figure.tsx";
import { byFrequency, lemma, report } from "../state/report.ts";

/** The point in the middle of the window, and the magnification. The whole map is the unit square. */
export interface Outlook {
  x: number;
  y: number;
  zoom: number;
}

/** A verb in the window, in pixels. */
export interface Spot {
  verb: number;
  x: number;
  y: number;
}

const PADDING = 80;
const CELL = 4;
const HALF_LINE = 7;
const CHARACTER_WIDTH = 6.4;

/** Pixels for the whole map's width and height. */
export function extentOf({ zoom }: Outlook, { width, height }: Size): [number, number] {
  return [zoom * Math.max(1, width - 1.5 * PADDING), zoom * Math.max(1, height - PADDING)];
}

/** The most frequent first. */
export function spotsIn(outlook: Outlook, size: Size): Spot[] {
  const [across, down] = extentOf(outlook, size);
  return report.verbs
    .flatMap(({ point }, verb) =>
      point
        ? {
            verb,
            x: size.width / 2 + (point[0] - outlook.x) * across,
            y: size.height / 2 + (point[1] - outlook.y) * down,
          }
        : [],
    )
    .filter(({ x, y }) => x >= 0 && y >= 0 && x <= size.width && y <= size.height)
    .sort((a, b) => byFrequency(a.verb, b.verb));
}

/** Where the names go that fit: over the spot, or else under or beside it. Earlier spots choose first. */
function labelled(spots: readonly Spot[], { width, height }: Size): Spot[] {
  const columns = Math.ceil(width / CELL);
  const taken = new Uint8Array(columns * Math.ceil(height / CELL));
  function claim({ x, y }: Spot, half: number): boolean {
    if (x < half || x > width - half || y < HALF_LINE || y > height - HALF_LINE) return false;
    const cells: number[] = [];
    for (let row = Math.floor((y - HALF_LINE) / CELL); row * CELL < y + HALF_LINE; row++) {
      for (let column = Math.floor((x - half) / CELL); column * CELL < x + half; column++) {
        if (taken[row * columns + column]) return false;
        cells.push(row * columns + column);
      }
    }
    for (const cell of cells) taken[cell] = 1;
    return true;
  }
  return spots.flatMap(({ verb, x, y }) => {
    const half = (lemma(verb).length * CHARACTER_WIDTH) / 2 + 4;
    const shifts = [
      [0, -10],
      [0, 11],
      [half + 2, 0],
      [-half - 2, 0],
    ] as const;
    return (
      shifts.map(([right, down]) => ({ verb, x: x + right, y: y + down })).find((place) => claim(place, half)) ?? []
    );
  });
}

/** @param chosen The open verbs. Their classes stand out from the rest. */
export function drawMap(
  spots: Spot[],
  size: Size,
  classOf: (verb: number) => string | undefined,
  chosen: readonly number[],
): Element {
  const chosenClasses = new Set(chosen.map(classOf));
  const rank = ({ verb }: Spot) => (chosen.includes(verb) ? 0 : chosenClasses.has(classOf(verb)) ? 1 : 2);
  const focused = spots.some((spot) => rank(spot) < 2);
  const fill = ({ verb }: Spot) => classColour(classOf(verb));
  const names = labelled(
    spots.toSorted((a, b) => rank(a) - rank(b)),
    size,
  );
  const name = { x: "x", y: "y", fill, stroke: "white", strokeWidth: 3, text: ({ verb }: Spot) => lemma(verb) };
  return plot({
    ...size,
    margin: 0,
    x: { type: "identity", axis: null },
    y: { type: "identity", axis: null },
    color: { type: "identity" },
    marks: [
      Plot.dot(spots, {
        x: "x",
        y: "y",
        r: spots.length > 2000 ? 1.6 : 2.4,
        fill,
        fillOpacity: focused ? 0.2 : 0.5,
      }),
      Plot.text(
        names.filter((spot) => rank(spot) === 2),
        { ...name, fillOpacity: focused ? 0.7 : 1 },
      ),
      Plot.dot(
        spots.filter((spot) => rank(spot) < 2),
        { x: "x", y: "y", r: 3.5, fill },
      ),
      Plot.dot(
        spots.filter((spot) => rank(spot) === 0),
        { x: "x", y: "y", r: 5, stroke: INK },
      ),
      Plot.text(
        names.filter((spot) => rank(spot) < 2),
        { ...name, fontWeight: "bold" },
      ),
    ],
  });
}
