// Writes a store whole or not at all. Parts are made in a hidden folder. That folder then becomes a new store by one
// rename. Into an existing store the parts are moved beside the old ones, and renaming the manifest switches over.
import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { open } from "node:fs/promises";
import { hostname } from "node:os";
import { dirname, join, resolve } from "node:path";
import { crc32 } from "node:zlib";
import { VerbclassError } from "../base/errors.ts";
import { isStore, MANIFEST, namesIn, refuseStorePart } from "../io/store-folder.ts";
import { unwritable } from "../io/write-file.ts";
import type { CorpusFile } from "./catalogue.ts";
import { type Contents, digestOf, manifestText, partsOf, type SegmentEntry, strayParts } from "./manifest.ts";
import { writePieces } from "./parts.ts";
import { FOLDERS, type Folder, partPath } from "./schema.ts";

/** A segment and the folder, a store or a draft, in which its files lie. */
export interface PlacedSegment extends SegmentEntry {
  folder: string;
}

/** Marks what this process leaves on the disk, so that a later run can tell whether its owner is still at work. */
const OWNER = `${digestOf([hostname()]).slice(0, 8)}-${process.pid}`;
const LEFTOVER = /^\.verbclass-(draft|commit)-([0-9a-f]{8})-(\d+)-\w{6}$/;
/** No commit takes this long, so the mark of one on another machine is left over. */
const LONGEST_COMMIT_MS = 600_000;

const numbered = (place: number, digest: string) => `${String(place).padStart(5, "0")}-${digest}`;

/** Writes a segment's files into a draft. Threads do this side by side, each with a `place` of its own. */
export function writeSegment(
  files: Map<Folder, Uint8Array[]>,
  sentences: number,
  draft: string,
  place: number,
): PlacedSegment {
  const name = numbered(place, digestOf([...files.values()].flat()));
  const parts: SegmentEntry["parts"] = {};
  for (const [folder, pieces] of files) {
    try {
      writePieces(join(draft, partPath(folder, name)), pieces);
    } catch (error) {
      throw unwritable(dirname(draft), error);
    }
    const bytes = pieces.reduce((sum, piece) => sum + piece.length, 0);
    parts[folder] = { bytes, crc32: pieces.reduce((sum, piece) => crc32(piece, sum), 0) };
  }
  return { folder: draft, name, sentences, parts };
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Removes the drafts and marks that killed runs have left in a folder. Returns the names of the others. */
function clearLeftovers(folder: string): string[] {
  return namesIn(folder).filter((name) => {
    const [, kind, host, pid] = LEFTOVER.exec(name) ?? [];
    if (!kind) return false;
    const age = Date.now() - (statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
    const isDead =
      (OWNER.startsWith(host) && !isRunning(Number(pid))) || (kind === "commit" && age > LONGEST_COMMIT_MS);
    if (isDead) rmSync(join(folder, name), { recursive: true, force: true });
    return !isDead;
  });
}

async function flush(path: string): Promise<void> {
  const file = await open(path, "r+");
  await file.sync().finally(() => file.close());
}

export class Draft {
  readonly folder: string;
  private readonly target: string;
  private readonly replaces: boolean;
  /** The target's manifest when the work began. If it is another at the end, a second run has written meanwhile. */
  private readonly before: string | undefined;

  /** Refuses a target that is neither a store, an empty folder nor a new name. */
  constructor(private readonly named: string) {
    try {
      const found = statSync(named, { throwIfNoEntry: false });
      this.target = found ? realpathSync(named) : resolve(named);
      refuseStorePart(this.target, named);
      this.replaces = found !== undefined;
      const isEmpty = found?.isDirectory() && namesIn(named).every((name) => LEFTOVER.test(name));
      if (found && !isEmpty && !isStore(named)) {
        const what = found.isDirectory() ? "a folder that is no store" : "a file";
        throw new VerbclassError(`found ${what}, which a store must not replace`, "Name a new folder", { file: named });
      }
      const home = this.replaces ? this.target : dirname(this.target);
      clearLeftovers(home);
      this.before = this.currentManifest();
      this.folder = mkdtempSync(join(home, `.verbclass-draft-${OWNER}-`));
      for (const folder of FOLDERS) mkdirSync(join(this.folder, "store", folder), { recursive: true });
      for (const folder of FOLDERS) mkdirSync(join(this.folder, folder));
    } catch (error) {
      throw unwritable(named, error);
    }
    process.once("exit", this.discard);
  }

  readonly discard = (): void => {
    process.off("exit", this.discard);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  };

  /** Makes the target a store of these segments. */
  async commit(
    about: Pick<Contents, "settings" | "holds" | "totals">,
    placed: readonly PlacedSegment[],
    files: readonly CorpusFile[],
  ): Promise<void> {
    const staged = join(this.folder, "store");
    try {
      const segments = placed.map((segment, place) => this.stage(segment, place, staged));
      const list = Buffer.from(`[\n${files.map((file) => JSON.stringify(file)).join(",\n")}\n]\n`);
      const catalogue = { name: `files-${digestOf([list])}.json`, bytes: list.length, crc32: crc32(list) };
      const contents = { ...about, catalogue, segments };
      writeFileSync(join(staged, catalogue.name), list);
      writeFileSync(join(staged, MANIFEST), manifestText(contents));
      const fresh = [...partsOf(contents).keys(), MANIFEST].filter((path) => existsSync(join(staged, path)));
      for (const path of fresh) await flush(join(staged, path));
      if (namesIn(join(staged, "occurrences")).length === 0) rmdirSync(join(staged, "occurrences"));
      if (this.replaces) this.moveIn(staged, fresh, contents);
      else if (existsSync(this.target)) throw this.overtaken();
      else renameSync(staged, this.target);
    } catch (error) {
      throw unwritable(this.named, error);
    }
  }

  /** Gives a segment the name of its place, and puts its files among those to be committed unless the target has them. */
  private stage({ folder, name: given, sentences, parts }: PlacedSegment, place: number, staged: string): SegmentEntry {
    const name = numbered(place, given.slice(given.indexOf("-") + 1));
    if (name === given && realpathSync(folder) === this.target) return { name, sentences, parts };
    for (const own of Object.keys(parts) as Folder[]) {
      const [from, to] = [join(folder, partPath(own, given)), join(staged, partPath(own, name))];
      if (folder === this.folder) renameSync(from, to);
      else {
        copyFileSync(from, to, constants.COPYFILE_FICLONE);
        // A copy has the permissions of its source, which may be read-only.
        chmodSync(to, statSync(staged).mode & 0o666);
      }
    }
    return { name, sentences, parts };
  }

  /** @param fresh The paths to move, the manifest last. */
  private moveIn(staged: string, fresh: readonly string[], contents: Contents): void {
    const { target } = this;
    const mark = mkdtempSync(join(target, `.verbclass-commit-${OWNER}-`));
    try {
      const commits = clearLeftovers(target).filter((name) => name.startsWith(".verbclass-commit"));
      if (commits.length > 1 || this.currentManifest() !== this.before) throw this.overtaken();
      for (const path of fresh) {
        mkdirSync(dirname(join(target, path)), { recursive: true });
        renameSync(join(staged, path), join(target, path));
      }
      for (const path of strayParts(target, contents)) rmSync(join(target, path));
    } finally {
      rmdirSync(mark);
    }
  }

  private currentManifest(): string | undefined {
    const path = join(this.target, MANIFEST);
    return existsSync(path) ? readFileSync(path, "utf8") : undefined;
  }

  private overtaken(): VerbclassError {
    const remedy = "Nothing was changed. Run the command again once the other has finished";
    return new VerbclassError("another run has written this store meanwhile", remedy, { file: this.named });
  }
}
