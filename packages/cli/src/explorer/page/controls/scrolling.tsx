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
  useLayoutEffect(() => {
    const [place, offset] = positions[name] ?? [];
    const child = list.current!.children[place ?? -1];
    list.current!.scrollTop = child ? list.current!.scrollTop - above(child) + offset! : 0;
  }, [name, returns.value, attributes.hidden]);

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
