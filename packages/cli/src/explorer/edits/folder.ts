// The folder of edits. Its tables are the truth: they are read before every step, since a spreadsheet or a second
// server may have changed them.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { listInputs, requireWritable, VerbclassError, writeFile } from "@verbclass/core";
import {
  type Action,
  changesBetween,
  type Edits,
  EMPTY_LEDGER,
  type Ledger,
  perform,
  type Standing,
  standingOf,
  withChanges,
} from "./edits.ts";
import { EDIT_TABLES, type EditTable, EMPTY_TABLE, parseTable, type TableContents, tableText } from "./tables.ts";

/** What the workbench remembers beside the tables. Deleting it loses no correction. */
const MEMORY = ".workbench.json";
/** The folder for copies of the tables as another program had saved them. */
const COPIES = "earlier";

/** Its `edits` are those that the person last saw, by which a table that was saved over them is noticed. */
interface Memory extends Ledger {
  /** By file, a digest of the text that the workbench wrote last. */
  written: Record<string, string>;
}

interface ReadTable extends TableContents {
  table: EditTable;
  /** Empty if there is no such file. */
  bytes: Buffer;
}

/** `seen` confirms that the person knows of the corrections that another program has overwritten. */
export type FolderAction = Action | "seen";

export interface Answer extends Standing {
  notice?: string;
  refused?: boolean;
}

const digestOf = (content: Buffer | string) => createHash("sha256").update(content).digest("hex");
const bytesOf = (path: string) => (existsSync(path) ? readFileSync(path) : Buffer.alloc(0));
const editsIn = (tables: readonly TableContents[]): Edits => Object.assign({}, ...tables.map(({ edits }) => edits));

export class EditsFolder {
  /** The tables as they were last read, so that one that has not changed is not parsed again. */
  private tables: ReadTable[] = EDIT_TABLES.map((table) => ({ table, bytes: Buffer.alloc(0), ...EMPTY_TABLE }));
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly path: string) {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new VerbclassError("found a file, expected a folder of edits", "Name the folder", { file: path });
    }
  }

  /** Refuses a folder that could not be written, before anyone has made a correction. */
  requireWritable(): void {
    requireWritable(existsSync(this.path) ? join(this.path, MEMORY) : this.path);
  }

  async edits(): Promise<Edits> {
    return editsIn(await this.inTurn(() => this.read()));
  }

  standing(): Promise<Standing> {
    return this.inTurn(async () => this.answer(editsIn(await this.read()), this.memory()));
  }

  /** Carries out an action. When the promise is fulfilled, the tables on disk hold its result. */
  perform(action: FolderAction): Promise<Answer> {
    return this.inTurn(async () => {
      const tables = await this.read();
      const [edits, memory] = [editsIn(tables), this.memory()];
      if (action === "seen") return this.answer(edits, await this.remember({ ...memory, edits }));
      const { ledger, notice, refused } = perform({ ...memory, edits }, action);
      const written = { ...memory.written, ...(await this.write(tables, ledger.edits, memory)) };
      // Rows that were added elsewhere overwrite nothing, and so count as seen.
      const seen = withChanges({ ...edits, ...memory.edits }, changesBetween(edits, ledger.edits));
      const remembered = await this.remember({ ...ledger, edits: seen, written });
      return { ...this.answer(ledger.edits, remembered), notice, refused };
    });
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private answer(edits: Edits, memory: Memory): Standing {
    const overwritten = changesBetween(memory.edits, edits).filter(([, before]) => before !== null);
    return { ...standingOf({ ...memory, edits }), overwritten };
  }

  private async read(): Promise<ReadTable[]> {
    this.tables = await Promise.all(
      this.tables.map(async (earlier) => {
        const { table } = earlier;
        const path = join(this.path, table.file);
        const bytes = bytesOf(path);
        return bytes.equals(earlier.bytes) ? earlier : { table, bytes, ...(await parseTable(table, bytes, path)) };
      }),
    );
    return this.tables;
  }

  private memory(): Memory {
    const blank = { ...EMPTY_LEDGER, written: {} };
    try {
      return { ...blank, ...JSON.parse(readFileSync(join(this.path, MEMORY), "utf8")) };
    } catch {
      return blank;
    }
  }

  private async remember(memory: Memory): Promise<Memory> {
    mkdirSync(this.path, { recursive: true });
    await writeFile([JSON.stringify(memory)], join(this.path, MEMORY));
    return memory;
  }

  /** Replaces the tables that the edits change, and returns the digests of their texts. */
  private async write(tables: readonly ReadTable[], edits: Edits, { written }: Memory): Promise<Memory["written"]> {
    const drafts = await Promise.all(
      tables.map(async (read) => {
        const [path, text] = [join(this.path, read.table.file), tableText(read.table, { ...read, edits })];
        const isChanged = text !== tableText(read.table, read);
        return {
          read,
          path,
          text,
          isChanged,
          ...(isChanged ? await parseTable(read.table, Buffer.from(text), path) : read),
        };
      }),
    );
    const [unfit] = changesBetween(edits, editsIn(drafts));
    if (unfit) throw new VerbclassError(`a table would not give ${unfit[0]} back as it is`, "Choose another name");
    const digests: Memory["written"] = {};
    for (const { read, path, text } of drafts.filter(({ isChanged }) => isChanged)) {
      const { bytes, table } = read;
      mkdirSync(this.path, { recursive: true });
      if (bytes.length > 0 && digestOf(bytes) !== written[table.file]) await this.keepCopy(read);
      await writeFile(unlessChanged(text, path, bytes), path);
      digests[table.file] = digestOf(text);
    }
    return digests;
  }

  /** A table that another program saved may hold comments and notes that a new one will not. */
  private async keepCopy({ table, bytes }: ReadTable): Promise<void> {
    mkdirSync(join(this.path, COPIES), { recursive: true });
    await writeFile([bytes], join(this.path, COPIES, `${new Date().toISOString().replaceAll(":", "")}-${table.file}`));
  }
}

/** Yields a table's new text, and then stops the writing if the file no longer is as it was read. */
async function* unlessChanged(text: string, path: string, read: Buffer): AsyncGenerator<string> {
  yield text;
  if (bytesOf(path).equals(read)) return;
  throw new VerbclassError("another program saved this table at the same moment", "Try again", { file: path });
}

/** The edits in a folder that `--edits` names. */
export async function readEdits(path: string): Promise<Edits> {
  const folder = new EditsFolder(path);
  // Naming the tables as inputs keeps an output from being written over them.
  for (const table of EDIT_TABLES.map(({ file }) => join(path, file))) if (existsSync(table)) await listInputs(table);
  if (existsSync(path)) return folder.edits();
  throw new VerbclassError("there is no such folder of edits", "Name the one that verbclass serve writes", {
    file: path,
  });
}
