// Keeps count of the files that go into a store, and refuses one that would be in it twice.
import { VerbclassError } from "../base/errors.ts";
import type { CorpusFile } from "./catalogue.ts";

interface Held {
  file: CorpusFile;
  /** The store that has the file, or nothing for a file that is being read now. */
  store: string | undefined;
}

export class Holdings {
  readonly files: CorpusFile[] = [];
  /** Pairs of files that are being read now and have the same content. Counting takes both, so indexing does too. */
  readonly twins: string[] = [];
  private readonly byContent = new Map<string, Held>();
  private readonly byWording = new Map<string, Held>();

  add(file: CorpusFile, store?: string): void {
    const wording = file.wording > 0 ? `${file.wording}` : undefined;
    const byWording = this.byWording.get(wording ?? "");
    // Two parsers' output for one text has the same wording, so wording decides only where content is not known.
    const isClauses = file.content === undefined || byWording?.file.content === undefined;
    const earlier = this.byContent.get(file.content ?? "") ?? (isClauses ? byWording : undefined);
    if (earlier && earlier.store !== store) {
      const [held, added] = earlier.store === undefined ? [{ file, store }, earlier] : [earlier, { file, store }];
      const other = held.file.name === added.file.name ? "" : `, as ${held.file.name}`;
      const where = added.store === undefined ? "" : ` of ${added.store}`;
      throw new VerbclassError(
        `the store already holds ${added.file.name}${where}${other}, and it would count double`,
        "Leave it out",
        { file: held.store },
      );
    }
    if (earlier && store === undefined) this.twins.push(`${earlier.file.name} and ${file.name}`);
    this.files.push(file);
    if (file.content) this.byContent.set(file.content, { file, store });
    if (wording) this.byWording.set(wording, { file, store });
  }
}
