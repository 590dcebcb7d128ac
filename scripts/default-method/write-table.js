import { readFileSync, writeFileSync } from "node:fs";

/** Prints a Markdown table, and puts it in place of the one that follows the comment `name` in a page of the manual. */
export function writeTable(page, name, [header, ...rows]) {
  const table = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
  console.log(table);
  const place = new RegExp(`(?<=<!-- ${name} -->\n\n)(\\|.*\n)+`);
  writeFileSync(page, readFileSync(page, "utf8").replace(place, table));
}
