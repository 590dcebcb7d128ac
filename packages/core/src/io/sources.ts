import { fstatSync, readdirSync, statSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { dataPath } from "../base/assets.ts";
import { VerbclassError } from "../base/errors.ts";
import { uncompressedName } from "./compression.ts";
import { identityOf, refuseDestination } from "./destinations.ts";
import { Input, unreadable } from "./input.ts";
import { isStore } from "./store-folder.ts";

/** A path to a file or folder, "-" for standard input, or bytes from anywhere else. */
export type Source = string | AsyncIterable<Uint8Array>;

/** The languages whose counts come with the package. `builtin:de` and the like stand in place of their paths. */
export const BUILT_IN_LANGUAGES = ["de", "en"];
export const BUILT_IN = "builtin:";

function pathOf(source: string): string {
  if (!source.startsWith(BUILT_IN)) return source;
  const lang = source.slice(BUILT_IN.length);
  if (BUILT_IN_LANGUAGES.includes(lang)) return dataPath(`counts/${lang}.counts.gz`);
  throw new VerbclassError(
    `there are no built-in counts for ${lang}, only for ${BUILT_IN_LANGUAGES.join(" and ")}`,
    "Name a store, a corpus or counts",
  );
}

/** What lies beside the data in a folder: hidden files, documentation, and the marks of Spark and Windows. */
const NO_INPUT =
  /^\.|\.md$|^(readme|licen[cs]e|copying|copyright)([-_][^.]*)?(\.(txt|rst|html|pdf))?$|^(_SUCCESS|Thumbs\.db|desktop\.ini)$/i;
/** In capitals a licence may end in the name of what it covers, as in `LICENSE.pud`. */
const LICENCE = /^(LICEN[CS]E|COPYING)\.(?!conll|json|xml|tei|v[e]?rt)[\w-]+$/;
/** What editors, file managers and people add to the name of a copy. */
const COPY_MARK =
  /(\.~\d+)?~$|#(?=[^/\\]*#$)|#$|[._-](bak|backup|orig|old|save)\d*(?=$|\.\w+$)|( -|) (copy|kopie)( \d+| \(\d+\))?(?=$|\.\w+$)/gi;
/** A browser numbers a second download like this, but so do people with the parts of a corpus. */
const NUMBERED = / ?\(\d+\)(?=\.\w+$)/;

const isNoInput = (name: string) => NO_INPUT.test(name) || LICENCE.test(name);

const takenStreams = new WeakSet<object>();

/** Refuses a stream that was read before, since it would pass for an empty corpus. */
export function takeStream<Stream extends object>(stream: Stream): Stream {
  if (takenStreams.has(stream) || ("readable" in stream && stream.readable === false)) {
    throw new VerbclassError("the stream was already read", "Make a new one, or pass a path or the earlier result");
  }
  takenStreams.add(stream);
  return stream;
}

/** Gathers the files of one command line, so that none of them counts twice. */
class Listing {
  readonly inputs: Input[] = [];
  readonly passedOver: string[] = [];
  private readonly byIdentity = new Map<string, string>();
  private readonly byOriginalName = new Map<string, Input>();

  add(source: Source): void {
    if (typeof source !== "string") this.inputs.push(new Input("stream", () => takeStream(source)));
    else if (source === "-") this.addStandardInput();
    else this.addPath(pathOf(source));
  }

  private addStandardInput(): void {
    const name = "standard input";
    this.admit(name, name, true);
    this.admit(identityOf(fstatSync(0, { bigint: true })), name, false);
    this.inputs.push(new Input(name, () => takeStream(process.stdin)));
  }

  private addPath(path: string): void {
    const first = this.inputs.length;
    this.walk(path, true);
    if (!this.inputs[first])
      throw new VerbclassError("the folder holds no input files", "Check the path", { file: path });
    for (const input of this.inputs.slice(first)) {
      if (input.name !== path) input.shortName = relative(path, input.name).replaceAll(sep, "/").normalize();
    }
    this.inputs[first].passedOver = this.passedOver.splice(0);
  }

  private walk(path: string, named: boolean): void {
    try {
      const found = statSync(path, { bigint: true });
      this.admit(identityOf(found), path, named);
      if (!found.isDirectory()) this.addFile(path, found.isFile() ? Number(found.size) : undefined);
      else if (isStore(path)) {
        const remedy = "Name one store by itself, or join several with verbclass index";
        throw new VerbclassError("found a store among other inputs, or where a file is expected", remedy, {
          file: path,
        });
      }
      for (const name of found.isDirectory() ? readdirSync(path).sort() : []) {
        if (isNoInput(name)) this.passedOver.push(join(path, name));
        else this.walk(join(path, name), false);
      }
    } catch (error) {
      throw error instanceof VerbclassError ? error : unreadable(path, error);
    }
  }

  private addFile(path: string, size: number | undefined): void {
    const input = Input.ofFile(path, size);
    const original = uncompressedName(uncompressedName(join(path)).replace(COPY_MARK, ""));
    const sized = `${original} of ${size} bytes`;
    const unnumbered = `${original.replace(NUMBERED, "")} of ${size} bytes`;
    // A numbered file is a copy only of one without a number, and only if both have the same size.
    const [own, twins] = sized === unnumbered ? [sized, `numbered ${sized}`] : [`numbered ${unnumbered}`, unnumbered];
    const twin = this.byOriginalName.get(original) ?? this.byOriginalName.get(twins);
    if (twin) {
      const problem = `found what seems to be a copy of ${twin.name}, and the two would count double`;
      throw new VerbclassError(problem, "Move one away, or rename it if they differ", { file: path });
    }
    this.byOriginalName.set(original, input).set(own, input);
    this.inputs.push(input);
  }

  private admit(identity: string | undefined, name: string, named: boolean): void {
    if (identity === undefined) return;
    refuseDestination(identity, name, named);
    const earlier = this.byIdentity.get(identity);
    if (earlier !== undefined) {
      const problem = `it is reached twice${earlier === name ? "" : `, also as ${earlier}`}, and would count double`;
      throw new VerbclassError(problem, "Name each file or its folder only once", { file: name });
    }
    this.byIdentity.set(identity, name);
  }
}

/**
 * Lists the inputs, folders in name order and without their READMEs and licences. Nothing is opened yet.
 * Every file that a command reads is listed here, so this is where doubled inputs and endangered ones are refused.
 */
export async function listInputs(sources: Source | readonly Source[]): Promise<Input[]> {
  const listing = new Listing();
  const all = [sources].flat();
  // A pattern such as `corpus/*` names the folder's licence too.
  const isNote = (source: Source) =>
    typeof source === "string" && /^\w/.test(basename(source)) && isNoInput(basename(source));
  const notes = all.every(isNote) ? [] : all.filter(isNote);
  listing.passedOver.push(...(notes as string[]));
  for (const source of all) if (!notes.includes(source)) listing.add(source);
  return listing.inputs;
}

/** The one file or stream that a source must be. */
export async function singleInput(source: Source): Promise<Input> {
  const [input, ...others] = await listInputs(source);
  if (others.length === 0) return input;
  throw new VerbclassError("found a folder, expected one file", "Name the file", { file: String(source) });
}
