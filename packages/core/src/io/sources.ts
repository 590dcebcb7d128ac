import { createReadStream, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { dataPath } from "../base/assets.ts";
import { VerbclassError } from "../base/errors.ts";
import { fileChunks } from "./block-memory.ts";
import { Input, unreadable } from "./input.ts";

/** A path to a file or folder, "-" for standard input, or bytes from anywhere else. */
export type Source = string | AsyncIterable<Uint8Array>;

/** In place of a path: the German counts that come with the package. */
export const BUILT_IN_COUNTS = "builtin:de";

/** What lies beside the data in a folder: hidden files, documentation, and the marks of Spark and Windows. */
const NO_INPUT =
  /^\.|\.md$|^(readme|licen[cs]e|copying|copyright)([-_][^.]*)?(\.(txt|rst|html|pdf))?$|^(_SUCCESS|Thumbs\.db|desktop\.ini)$/i;
/** In capitals it may end in the name of what it covers, as in `LICENSE.pud`. */
const LICENCE = /^(LICEN[CS]E|COPYING)\.(?!conll|json|xml|tei|v[e]?rt)[\w-]+$/;

function* filesAt(path: string, passedOver: string[]): Generator<Input> {
  try {
    const found = statSync(path);
    if (!found.isDirectory()) {
      const size = found.isFile() ? found.size : undefined;
      yield new Input(path, () => (size === undefined ? createReadStream(path) : fileChunks(path, size)), size);
      return;
    }
    for (const name of readdirSync(path).sort()) {
      if (NO_INPUT.test(name) || LICENCE.test(name)) passedOver.push(join(path, name));
      else yield* filesAt(join(path, name), passedOver);
    }
  } catch (error) {
    throw error instanceof VerbclassError ? error : unreadable(path, error);
  }
}

function inputsOf(source: Source): Input[] {
  if (source === "-") return [new Input("standard input", () => process.stdin)];
  if (typeof source !== "string") return [new Input("stream", () => source)];
  const passedOver: string[] = [];
  const files = [...filesAt(source === BUILT_IN_COUNTS ? dataPath("counts/de.counts.gz") : source, passedOver)];
  if (!files[0]) throw new VerbclassError("the folder holds no input files", "Check the path", { file: source });
  files[0].passedOver = passedOver;
  return files;
}

/** Lists the inputs, folders in name order and without their READMEs and licences. Nothing is opened yet. */
export async function listInputs(sources: Source | readonly Source[]): Promise<Input[]> {
  const all = Array.isArray(sources) ? (sources as Source[]) : [sources as Source];
  if (all.indexOf("-") !== all.lastIndexOf("-")) {
    throw new VerbclassError("standard input is named twice", "Write - only once");
  }
  return all.flatMap(inputsOf);
}

/** The one file or stream that a source must be. */
export async function singleInput(source: Source): Promise<Input> {
  const [input, ...others] = await listInputs(source);
  if (others.length === 0) return input!;
  throw new VerbclassError("found a folder, expected one file", "Name the file", { file: String(source) });
}
