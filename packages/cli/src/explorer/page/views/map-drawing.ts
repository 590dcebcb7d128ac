import * as Plot from "@observablehq/plot";
import { classColour, GREY, INK, plot, type Size } from "../controls/figure.tsx";
import { classesOf, mainClassOf } from "../state/classes.ts";
import { byFrequency, lemma, nearestTo, report } from "../state/report.ts";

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

const PADDING = 50;
const CELL = 4;
const HALF_LINE = 7;
const CHARACTER_WIDTH = 6.6;

/** Pixels for the whole map's width and height. */
export function extentOf({ zoom }: Outlook, { width, height }: Size): [number, number] {
  return [zoom * Math.max(1, width - 1.5 * PADDING), zoom * Math.max(1, height - PADDING)];
}

/** All that is drawn. */
export interface Scene {
  outlook: Outlook;
  size: Size;
  /** The open verbs. */
  chosen: readonly number[];
  /** The verbs in the window, the most frequent first. */
  spots: Spot[];
  /** From each open verb to its nearest verbs, which may lie outside the window. */
  links: { from: Spot; to: Spot }[];
}

export function sceneOf(outlook: Outlook, size: Size, chosen: readonly number[]): Scene {
  const [across, down] = extentOf(outlook, size);
  function spotOf(verb: number): Spot[] {
    const { point } = report.verbs[verb];
    if (!point) return [];
    return [
      { verb, x: size.width / 2 + (point[0] - outlook.x) * across, y: size.height / 2 + (point[1] - outlook.y) * down },
    ];
  }
  const spots = [...report.verbs.keys()]
    .flatMap(spotOf)
    .filter(({ x, y }) => x >= 0 && y >= 0 && x <= size.width && y <= size.height)
    .sort((a, b) => byFrequency(a.verb, b.verb));
  const links = chosen.flatMap(spotOf).flatMap((from) =>
    nearestTo(from.verb)
      .flatMap(spotOf)
      .map((to) => ({ from, to })),
  );
  return { outlook, size, chosen, spots, links };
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
      [half, -12],
      [-half, 12],
    ] as const;
    return (
      shifts.map(([right, down]) => ({ verb, x: x + right, y: y + down })).find((place) => claim(place, half)) ?? []
    );
  });
}

/** Draws the verbs. The open ones stand out with their classes, and lines lead to their nearest verbs. */
export function drawMap({ spots, links, size, chosen }: Scene, medium: "screen" | "print"): Element {
  const classIds = new Set(chosen.map((verb) => classesOf(verb)[0]));
  const linked = new Set(links.map(({ to }) => to.verb));
  const isFellow = (verb: number) => classesOf(verb).length > 0 && classIds.has(classesOf(verb)[0]);
  const rank = ({ verb }: Spot) => [chosen.includes(verb), linked.has(verb), isFellow(verb), true].indexOf(true);
  const [prominent, others] = [(spot: Spot) => rank(spot) < 3, (spot: Spot) => rank(spot) === 3];
  const fill = ({ verb }: Spot) => classColour(mainClassOf(verb));
  const names = labelled(
    spots.toSorted((a, b) => rank(a) - rank(b)),
    size,
  );
  // Programs for print draw the white rim of a name over its letters, and paper shows pale text badly.
  const rim = medium === "screen" ? { stroke: "white", strokeWidth: 3 } : {};
  const fillOpacity = medium === "screen" && spots.some(prominent) ? 0.7 : 1;
  const name = { x: "x", y: "y", fill, text: ({ verb }: Spot) => lemma(verb), ...rim };
  return plot({
    ...size,
    margin: 0,
    x: { type: "identity", axis: null },
    y: { type: "identity", axis: null },
    color: { type: "identity" },
    marks: [
      Plot.frame({ fill: "white" }),
      Plot.dot(spots.filter(others), { x: "x", y: "y", r: spots.length > 2000 ? 1.6 : 2.4, fill, fillOpacity: 0.45 }),
      Plot.link(links, {
        x1: ({ from }) => from.x,
        y1: ({ from }) => from.y,
        x2: ({ to }) => to.x,
        y2: ({ to }) => to.y,
        stroke: GREY,
        strokeWidth: 0.8,
        className: "neighbours",
      }),
      Plot.text(names.filter(others), { ...name, fillOpacity }),
      Plot.dot(spots.filter(prominent), { x: "x", y: "y", r: 3.5, fill }),
      Plot.dot(
        spots.filter((spot) => rank(spot) === 0),
        { x: "x", y: "y", r: 5.5, stroke: INK, className: "open" },
      ),
      Plot.text(names.filter(prominent), { ...name, fontWeight: "bold" }),
    ],
  });
}
