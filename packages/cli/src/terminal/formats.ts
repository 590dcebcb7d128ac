// Chooses the format of a command's output, and writes the result in it.
import { extname } from "node:path";
import { type Pieces, ROW_FORMATS, type RowFormat, uncompressedName, VerbclassError } from "@verbclass/core";
import type { Presentation } from "./command.ts";
import { jsonArray } from "./rows.ts";

/** The format that a file ending promises, where it is not the ending itself. Workbooks are named to be refused. */
const ENDINGS: Record<string, string> = {
  txt: "text",
  md: "markdown",
  nwk: "newick",
  xml: "tei",
  xlsx: "xlsx",
  ods: "ods",
};
const NAMED_BY_ENDING = ["json", "ndjson", "newick", "html", "svg", ...Object.keys(ROW_FORMATS)];

/** The names of a command's formats. The first is the one for pipes. */
export function formatsOf(output: Presentation<unknown>): string[] {
  const formats = Object.keys(output).flatMap((name) => (name === "rows" ? Object.keys(ROW_FORMATS) : name));
  return output.ndjson && !output.json ? [...formats, "json"] : formats;
}

/** The format for a user who named none: text on a terminal, or what the file's name promises. */
export function usualFormat(formats: readonly string[], file: string | undefined): string {
  if (file === undefined) return process.stdout.isTTY && formats.includes("text") ? "text" : formats[0];
  const ending = extname(uncompressedName(file)).slice(1).toLowerCase();
  const named = NAMED_BY_ENDING.includes(ending)
    ? ending
    : Object.hasOwn(ENDINGS, ending)
      ? ENDINGS[ending]
      : undefined;
  if (named === undefined || (named === "text" && !formats.includes(named))) return formats[0];
  if (formats.includes(named)) return named;
  throw new VerbclassError(
    `the name asks for ${named}, but this command writes ${formats.join(", ")}`,
    "Change the name, or choose with --format",
    { file },
  );
}

export async function present<Result>(result: Result, output: Presentation<Result>, format: string): Promise<Pieces> {
  if (format in ROW_FORMATS) return output.rows!(result, format as RowFormat);
  const write = output[format as Exclude<keyof typeof output, "rows">];
  return write ? write(result) : jsonArray(await output.ndjson!(result));
}
