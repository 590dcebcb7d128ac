import { tsvLine } from "@verbclass/core/io/tsv";
import { resultName } from "../edits/corrected-classes.ts";
import { classes, classesOf, corrected } from "./state/classes.ts";
import { report } from "./state/report.ts";

function download(name: string, type: string, pieces: string[]): void {
  const href = URL.createObjectURL(new Blob(pieces, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A row for each verb and each of its classes, the main one first. */
export function downloadTable(): void {
  const rows = report.verbs.flatMap(({ verb, unlisted }, place) => {
    const own = classesOf(place).map((id) => classes.value.get(id)!);
    if (own.length === 0) return unlisted ? [] : [[verb, "", "", ""]];
    return own.map((one) => [verb, resultName(one, corrected.value.names.get(one.id)), one.judgement, one.label]);
  });
  // The byte-order mark tells a spreadsheet that the text is UTF-8.
  const lines = [["verb", "class", "judgement", "label"], ...rows].map(tsvLine);
  download("classes.tsv", "text/tab-separated-values", ["\uFEFF", ...lines]);
}

export function downloadFigure(figure: Element, name: string): void {
  // Corpus text may hold characters that XML does not allow.
  const text = new XMLSerializer().serializeToString(figure).replace(/(?![\t\n\r])[\p{Cc}\uFFFE\uFFFF]/gu, "");
  download(`${name}.svg`, "image/svg+xml", [text]);
}
