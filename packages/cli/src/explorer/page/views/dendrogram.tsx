import * as Plot from "@observablehq/plot";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { classColour, ExportButton, Figure, GREY, INK, indexAt, plot } from "../controls/figure.tsx";
import { Scrolling } from "../controls/scrolling.tsx";
import { chooseVerb } from "../controls/verb-button.tsx";
import { counted, number } from "../numbers.ts";
import { go, openVerb, parameter, returns } from "../state/address.ts";
import { mainClassOf } from "../state/classes.ts";
import { byFrequency, lemma, report } from "../state/report.ts";
import { type Branch, Tree } from "./subtree.ts";

const ROW_HEIGHT = 17;
const CHARACTER_WIDTH = 6.2;
const ROW_CHOICES = [40, 100, 400, Number.POSITIVE_INFINITY];
const PRINT_WIDTH = 900;

const [rowsParameter, branchParameter] = ["rows", "branch"].map(parameter);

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
      Plot.ruleY(tips, { x1: "height", x2: 0, y: "row", stroke: "#c3ccd6", strokeWidth: 5 }),
      Plot.text(tips, {
        x: 0,
        y: "row",
        dx: 6,
        textAnchor: "start",
        text: (tip) => caption(tip, room / CHARACTER_WIDTH),
        fill: (tip) => tip.colour ?? INK,
        className: "tips",
      }),
    ],
  });
  for (const [at, text] of figure.querySelectorAll(".tips > text").entries()) {
    text.setAttribute("tabindex", at === 0 || isOpen(tips[at]) ? "0" : "-1");
    if (isOpen(tips[at])) text.setAttribute("font-weight", "bold");
  }
  return figure;
}

export function DendrogramView() {
  const tree = useMemo(() => new Tree(report.tree!), []);
  const host = useRef<HTMLDivElement>(null);
  const rows = ROW_CHOICES.find((choice) => String(choice) === rowsParameter.value) ?? ROW_CHOICES[0];
  const top = tree.parents.has(Number(branchParameter.value)) ? Number(branchParameter.value) : tree.root;
  const branchAt = (node: number | undefined) => ({ branch: node === tree.root ? undefined : node?.toString() });
  const open = openVerb.value;
  const { branches, tips: ends } = tree.cut(top, rows);
  const tips = ends.map((end): Tip => {
    const verbs = tree.verbs(end.node).sort(byFrequency);
    const own = [...new Set(verbs.map(mainClassOf))];
    return { ...end, verbs, colour: own.length === 1 ? classColour(own[0]) : undefined };
  });
  // A verb that is opened is brought into view. After Back or a reload, the address already says what to show.
  const seen = useRef({
    open: branchParameter.value || rowsParameter.value ? open : undefined,
    rows,
    returns: returns.value,
  });
  useLayoutEffect(() => {
    const isNew = seen.current.returns === returns.value && (seen.current.open !== open || seen.current.rows !== rows);
    const hasRow = tips.some(({ verbs }) => verbs.length === 1 && verbs[0] === open);
    const around = isNew && open !== undefined && !hasRow ? tree.around(open, rows) : undefined;
    if (around !== undefined && around !== top) return go(branchAt(around), "replaceState");
    if (isNew) host.current!.querySelector(".tips > [font-weight]")?.scrollIntoView({ block: "nearest" });
    seen.current = { open, rows, returns: returns.value };
  });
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
    const widens = count > rows && (!Number.isFinite(count) || tips.every(({ verbs }) => verbs.length === 1));
    // Page Down and End should now scroll the tree, and not change the choice.
    if (!Number.isFinite(count)) host.current!.parentElement!.focus();
    go({ rows: String(count), ...(widens && branchAt(tree.around(tips[0].verbs[0], count))) });
  }

  function choose(event: MouseEvent | KeyboardEvent): void {
    const tip = tips[indexAt(event, "tips") ?? -1];
    if (!tip) return;
    if (event instanceof KeyboardEvent) chosenByKey.current = tip.node;
    if (tip.verbs.length === 1) chooseVerb(tip.verbs[0], event);
    else go(branchAt(tip.node));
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
        <button type="button" disabled={top === tree.root} onClick={() => go(branchAt(tree.parents.get(top)))}>
          Up
        </button>
        <button type="button" disabled={top === tree.root} onClick={() => go(branchAt(tree.root))}>
          Whole tree
        </button>
        <span class="quiet hint">
          {counted(
            tips.reduce((sum, { verbs }) => sum + verbs.length, 0),
            "verb",
          )}
          , {report.tree!.method}. Click a row to open it.
        </span>
        <ExportButton name="dendrogram" draw={() => draw(branches, tips, PRINT_WIDTH, open)} />
      </div>
      <Scrolling name={`dendrogram ${top} ${rows}`} class="dendrogram" tabIndex={0}>
        <Figure
          host={host}
          draw={({ width }) => draw(branches, tips, width, open)}
          onClick={choose}
          onKeyDown={onKeyDown}
        />
      </Scrolling>
    </>
  );
}
