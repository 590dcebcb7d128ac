import { placesOf } from "./named-columns.ts";

/** The header row of a table of tokens, and what it shows about the rest. */
export interface TableHeader {
  /** In lower case. */
  names: string[];
  /** From 1. Any lines above it are a title. */
  line: number;
  delimiter: string;
  /** Whether the names are in quotation marks, as R writes them. */
  quoted: boolean;
}

const LINES_SEARCHED = 10;

/** A cell as the name of a column. */
export function nameIn(cell: string): string {
  return cell
    .trim()
    .replace(/^"|"$/g, "")
    .trim()
    .toLowerCase()
    .replace(/[\s,]+/g, "_");
}

/** The first line that names the column of word forms and two more of those that are read. */
export function findHeader(head: string): TableHeader | undefined {
  for (const [index, line] of head.split("\n", LINES_SEARCHED).entries()) {
    // A comment or a tag may list columns too, but belongs to another format, as does JSON.
    if (/^\s*([#<[{]|\d+\t)/.test(line)) continue;
    const quoted = /^\s*"/.test(line);
    // R's write.table separates by spaces unless it is told otherwise.
    for (const delimiter of quoted ? "\t,; " : "\t,;") {
      const names = line.split(delimiter).map(nameIn);
      const places = placesOf(names);
      const known = Object.values(places).filter((place) => place >= 0);
      if (places.form >= 0 && known.length >= 3) return { names, line: index + 1, delimiter, quoted };
    }
  }
  return undefined;
}
