import * as Plot from "@observablehq/plot";
import type { HTMLAttributes, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CLASS_COLOURS, type ReportClass } from "../../contents.ts";
import { downloadFigure } from "../download.ts";

export const INK = "#1f2933";
export const GREY = "#66727f";
/** The open verb and the one beside it. */
export const VERB_COLOURS = ["#2f6690", "#c2702e"] as const;

/** There is one for each of `CLASS_COLOURS`. All are dark enough for small text, also on paper. */
const PALETTE = "#1f5fa8 #b3540f #1f7a3d #c22f2f #7a45b5 #6b4a2b #b52d84 #0b7783 #6e6e00 #22304a".split(" ");

/** A class that the reader made has no colour of its own, and gets one from its name. */
export function classColour({ id, colour }: ReportClass): string {
  if (!id) return GREY;
  return PALETTE[colour ?? [...id].reduce((sum, character) => sum + character.codePointAt(0)!, 0) % CLASS_COLOURS];
}

/** A plot that looks the same on the page and in a file of its own. */
export function plot(options: Plot.PlotOptions): Element {
  const figure = Plot.plot(options);
  // Programs for print read attributes more reliably than styles.
  const attributes = { "font-family": "Helvetica, Arial, sans-serif", "font-size": "12", color: INK, fill: INK };
  for (const [name, value] of Object.entries(attributes)) figure.setAttribute(name, value);
  return figure;
}

export interface Size {
  width: number;
  height: number;
}

interface FigureProps extends HTMLAttributes<HTMLDivElement> {
  draw(size: Size): Element;
  /** Gets the element that holds the plot. */
  host?: RefObject<HTMLDivElement | null>;
}

/** Holds a plot, and draws it again when its room changes. */
export function Figure({ draw, host, ...attributes }: FigureProps) {
  const own = useRef<HTMLDivElement>(null);
  const element = host ?? own;
  const drawnAt = useRef("");
  const [, setResizes] = useState(0);
  const measure = () => ({ width: element.current!.clientWidth, height: element.current!.clientHeight });
  useLayoutEffect(() => {
    element.current!.replaceChildren(draw(measure()));
    drawnAt.current = JSON.stringify(measure());
  });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      if (element.current && drawnAt.current !== JSON.stringify(measure())) setResizes((count) => count + 1);
    });
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return <div class="figure" ref={element} {...attributes} />;
}

export function ExportButton({ name, draw }: { name: string; draw(): Element }) {
  return (
    <button type="button" onClick={() => downloadFigure(draw(), name)}>
      Export SVG
    </button>
  );
}

/** The datum's place in a mark's data, which Plot binds to each element that it draws. */
export function indexAt({ target }: Event, className: string): number | undefined {
  const element = target instanceof Element ? target.closest(`.${className} > *`) : null;
  return (element as { __data__?: number } | null)?.__data__;
}
