import type { HTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { returns } from "../state/address.ts";
import { positions, rememberPositions } from "../state/scrolling.ts";

interface ScrollingProps extends HTMLAttributes<HTMLDivElement> {
  /** Says what the list holds. Under another name it starts at its top. */
  name: string;
}

/** A list that scrolls, and returns to its place after Back or a reload. */
export function Scrolling({ name, class: className = "", ...attributes }: ScrollingProps) {
  const list = useRef<HTMLDivElement>(null);
  const above = (child: Element) => list.current!.getBoundingClientRect().top - child.getBoundingClientRect().top;
  function returnTo(position: (typeof positions)[string] | undefined): void {
    const [place, offset] = position ?? [];
    const child = list.current!.children[place ?? -1];
    list.current!.scrollTop = child ? list.current!.scrollTop - above(child) + offset! : 0;
  }
  useLayoutEffect(() => returnTo(positions[name]), [name, returns.value, attributes.hidden]);
  // After a reload, the rows near the place get their true heights only with the first frame, which shifts the place.
  useLayoutEffect(() => {
    const position = positions[name];
    if (position) requestAnimationFrame(() => requestAnimationFrame(() => list.current && returnTo(position)));
  }, []);

  function onScroll(): void {
    const children = [...list.current!.children];
    const place = Math.max(
      0,
      children.findLastIndex((child) => above(child) >= 0),
    );
    if (children.length === 0 || list.current!.clientHeight === 0) return;
    positions[name] = [place, above(children[place])];
    rememberPositions();
  }

  return <div class={`scrolling ${className}`} ref={list} onScroll={onScroll} {...attributes} />;
}
