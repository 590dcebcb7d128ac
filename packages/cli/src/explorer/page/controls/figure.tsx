import * as Plot from "@observablehq/plot";
import type { HTMLAttributes, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { downloadFigure } from "../download.ts";

export const INK = "#1f2933";
export const GREY = "#66727f";
/** The open verb and the one beside it. */
export const VERB_COLOURS = ["#2f6690", "#c2702e"] as const;

const CLASS_COLOURS = "#2f6690 #c2702e #3a8461 #b5453f #7b5ea7 #8a6a48 #c0578f #1f8a99 #7f8425 #4d5bc4".split(" ");

/** There are fewer colours than classes, so they repeat. */
export function classColour(id: string | undefined): string {
  if (!id) return GREY;
  const sum = [...id].reduce((hash, character) => (hash * 13 + character.codePointAt(0)!) % 1009, 0);
  return CLASS_COLOURS[sum % CLASS_COLOURS.length];
}

/** A plot that looks the same on the page and in a file of its own. */
export function plot(options: Plot.PlotOptions): Element {
  const style = { fontFamily: "Helvetica, Arial, sans-serif", fontSize: "12px", color: INK, background: "white" };
  return Plot.plot({ style, ...options });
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

export function ExportButton({ host, name }: { host: RefObject<HTMLDivElement | null>; name: string }) {
  return (
    <button type="button" onClick={() => downloadFigure(host.current!.firstElementChild!, name)}>
      Export SVG
    </button>
  );
}

/** The datum's place in a mark's data, which Plot binds to each element that it draws. */
export function indexAt({ target }: Event, className: string): number | undefined {
  const element = target instanceof Element ? target.closest(`.${className} > *`) : null;
  return (element as { __data__?: number } | null)?.__data__;
}
