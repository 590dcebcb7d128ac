import * as Plot from "@observablehq/plot";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { classColour, ExportButton, Figure, GREY, indexAt, plot } from "../controls/figure.tsx";
import { chooseVerb } from "../controls/verb-button.tsx";
import { counted, number } from "../numbers.ts";
import { openVerb } from "../state/address.ts";
import { classesOf } from "../state/classes.ts";
import { byFrequency, lemma, report } from "../state/report.ts";
import { type Branch, Tree } from "./subtree.ts";

const ROW_HEIGHT = 17;
const CHARACTER_WIDTH = 6.2;
const ROW_CHOICES = [40, 100, 400, Number.POSITIVE_INFINITY];

interface Tip extends Branch {
  /** The most frequent first. */
  verbs: number[];
  /** Only where all its verbs have one class. */
  colour: string | undefined;
}

/** As many verbs as fit, and how many more there are. */
function caption({ verbs }: Tip, characters: number): string {
  let [text, shown] = [lemma(verbs[0]), 1];
  while (shown < verbs.length && text.length + lemma(verbs[shown]).length < characters - 8)
    text += `, ${lemma(verbs[shown++])}`;
  return shown < verbs.length ? `${text} +${number(verbs.length - shown)}` : text;
}

function draw(branches: Branch[], tips: Tip[], width: number, open: number | undefined): Element {
  const longest = tips.reduce((most, tip) => Math.max(most, caption(tip, 70).length), 0);
  const room = Math.min(width * 0.55, (longest + 3) * CHARACTER_WIDTH + 20);
  const isOpen = (tip: Tip) => tip.verbs.includes(open ?? -1);
  const linked = branches.filter(({ parent }) => parent);
  const figure = plot({
    width,
    height: tips.length * ROW_HEIGHT + 50,
    marginTop: 40,
    marginBottom: 10,
    marginLeft: 20,
    marginRight: room,
    x: {
      axis: "top",
      reverse: true,
      zero: true,
      label: "Merge height",
      labelAnchor: "left",
      labelArrow: false,
      ticks: 6,
    },
    y: { axis: null, domain: [tips.length - 0.5, -0.5] },
    color: { type: "identity" },
    marks: [
      Plot.link(linked, {
        x1: (one) => one.parent.height,
        y1: (one) => one.parent.row,
        x2: "height",
        y2: "row",
        curve: "step-before",
        stroke: GREY,
      }),
      Plot.ruleY(tips, { x1: "height", x2: 0, y: "row", stroke: "#dde3e9", strokeWidth: 5 }),
      Plot.text(tips, {
        x: 0,
        y: "row",
        dx: 6,
        textAnchor: "start",
        text: (tip) => caption(tip, room / CHARACTER_WIDTH),
        fill: (tip) => tip.colour ?? "currentColor",
        className: "tips",
      }),
    ],
  });
  for (const [at, text] of figure.querySelectorAll(".tips > text").entries()) {
    text.setAttribute("tabindex", "0");
    if (isOpen(tips[at])) text.setAttribute("font-weight", "bold");
  }
  return figure;
}

export function DendrogramView() {
  const tree = useMemo(() => new Tree(report.tree!), []);
  const host = useRef<HTMLDivElement>(null);
  const [rows, setRows] = useState(ROW_CHOICES[0]);
  const [top, setTop] = useState(tree.root);
  const open = openVerb.value;
  const { branches, tips: ends } = tree.cut(top, rows);
  const tips = ends.map((end): Tip => {
    const verbs = tree.verbs(end.node).sort(byFrequency);
    const ids = [...new Set(verbs.map((verb) => classesOf(verb)[0]))];
    return { ...end, verbs, colour: ids.length === 1 ? classColour(ids[0]) : undefined };
  });
  // A verb that is opened elsewhere is brought into view.
  useLayoutEffect(() => {
    if (open === undefined || tips.some(({ verbs }) => verbs.length === 1 && verbs[0] === open)) return;
    setTop(tree.around(open, rows) ?? top);
  }, [open]);
  // Drawing replaces the element that had the focus.
  const chosenByKey = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (chosenByKey.current === undefined) return;
    const at = tips.findIndex(({ node }) => node === chosenByKey.current);
    host.current!.querySelectorAll<SVGElement>(".tips > text")[Math.max(0, at)].focus();
    chosenByKey.current = undefined;
  });

  /** Where every verb of the branch is on show already, more rows take in its surroundings. */
  function showRows(count: number): void {
    setRows(count);
    if (tips.every(({ verbs }) => verbs.length === 1) && count > rows)
      setTop(tree.around(tips[0].verbs[0], count) ?? top);
  }

  function choose(event: MouseEvent | KeyboardEvent): void {
    const tip = tips[indexAt(event, "tips") ?? -1];
    if (!tip) return;
    if (event instanceof KeyboardEvent) chosenByKey.current = tip.node;
    if (tip.verbs.length === 1) chooseVerb(tip.verbs[0], event);
    else setTop(tip.node);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { nextElementSibling, previousElementSibling } = event.target as Element;
    const next = { ArrowDown: nextElementSibling, ArrowUp: previousElementSibling }[event.key];
    if (next instanceof SVGElement) next.focus();
    else if (event.key === "Enter") choose(event);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <div class="toolbar">
        <select aria-label="Rows" value={rows} onChange={(event) => showRows(Number(event.currentTarget.value))}>
          {ROW_CHOICES.map((choice) => (
            <option key={choice} value={choice}>
              {Number.isFinite(choice) ? `${choice} rows` : "Every verb"}
            </option>
          ))}
        </select>
        <button type="button" disabled={top === tree.root} onClick={() => setTop(tree.parents.get(top)!)}>
          Up
        </button>
        <button type="button" disabled={top === tree.root} onClick={() => setTop(tree.root)}>
          Whole tree
        </button>
        <span class="quiet hint">
          {counted(
            tips.reduce((sum, { verbs }) => sum + verbs.length, 0),
            "verb",
          )}
          , {report.tree!.method}. Click a row to open it.
        </span>
        <ExportButton host={host} name="dendrogram" />
      </div>
      <div class="scrolling dendrogram">
        <Figure
          host={host}
          draw={({ width }) => draw(branches, tips, width, open)}
          onClick={choose}
          onKeyDown={onKeyDown}
        />
      </div>
    </>
  );
}
