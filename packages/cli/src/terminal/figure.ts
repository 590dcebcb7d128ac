import { line, plot, ruleY, text } from "@observablehq/plot";
import { quote, type ResultTable, VerbclassError } from "@verbclass/core";
import { parseHTML } from "linkedom";

const SVG = "http://www.w3.org/2000/svg";

/** The first table that is a figure, as an SVG file. */
export function figureLines(tables: readonly ResultTable[]): string[] {
  const table = tables.find(({ figure }) => figure);
  if (!table?.figure)
    throw new VerbclassError("none of the tables is a figure", "Add --grid figure1, or give your grid a figure");
  const { figure, columns, rows, title } = table;
  const column = (heading: string) => {
    const at = columns.findIndex(({ name }) => name === heading);
    if (at >= 0) return (row: (typeof rows)[number]) => row[at];
    throw new VerbclassError(
      `the figure names no column: ${quote(heading)}`,
      `Choose from ${columns.map(({ name }) => name).join(", ")}`,
    );
  };
  const [x, y, series] = [column(figure.x), column(figure.y), figure.series ? column(figure.series) : undefined];
  const legend = series ? [...new Set(rows.map(series))] : [];
  const { document } = parseHTML("<html></html>");
  const svg = plot({
    document,
    marginTop: 30,
    marginBottom: 40,
    marginRight: series ? 100 : 20,
    x: { label: figure.x },
    y: { label: figure.y, grid: true, nice: true },
    color: { type: "categorical" },
    marks: [
      ruleY([0]),
      line(rows, { x, y, stroke: series ?? "steelblue" }),
      legend.map((name, at) =>
        text([name], {
          text: String,
          fill: () => name,
          frameAnchor: "top-right",
          textAnchor: "start",
          dx: 8,
          dy: 14 * at,
        }),
      ),
    ],
  });
  // Plot's style sheet only fits the figure into a page.
  svg.querySelector("style")?.remove();
  svg.setAttribute("xmlns", SVG);
  svg.setAttribute("style", "background: white; color: black");
  svg.prepend(Object.assign(document.createElementNS(SVG, "title"), { textContent: title }));
  return [`${svg.outerHTML}\n`];
}
