import { VerbclassError } from "../../base/errors.ts";
import type { Totals } from "../envelope.ts";
import { requireSameSettings, type Settings, sharedLearning } from "../settings.ts";
import { sumTables } from "./sum-tables.ts";
import type { Table, TableData } from "./table.ts";

/** The table that every count has: occurrences of each verb by construction. */
export const FREQUENCY_TABLE = "frequency";

/** A table that is put together only when someone asks for it. */
export interface TableSource {
  load(): Table;
  /** The rows of some verbs, where those can be had without the rest. */
  only?(verbs: readonly string[]): Table;
  /** Its records as they were read, so that a stage can hand them on unparsed. */
  readonly stored?: readonly Uint8Array[];
}

/** Gives the tables whose sum is to replace a table, or nothing if it stays. Their verbs have not been renamed yet. */
type Revision = (name: string, table: Table, rename: (verb: string) => string | undefined) => TableData[] | undefined;

/** The rows of these verbs alone. */
export function rowsOfVerbs(table: Table, verbs: readonly string[]): Table {
  const wanted = new Set(verbs);
  return sumTables([table.data], (verb) => (wanted.has(verb) ? verb : undefined));
}

/** The lemmas that become one of these verbs when lemmas are renamed. */
export function lemmasBehind(verbs: readonly string[], names: ReadonlyMap<string, string | null>): string[] {
  const wanted = new Set<string | null>(verbs);
  const lemmas = verbs.filter((verb) => !names.has(verb));
  names.forEach((verb, lemma) => {
    if (wanted.has(verb)) lemmas.push(lemma);
  });
  return lemmas;
}

/** Named tables per verb. Counts add up, so parts of a corpus can be counted apart and merged. */
export class Counts {
  readonly kind = "counts";
  private readonly loaded = new Map<string, Table>();

  constructor(
    readonly settings: Settings,
    readonly totals: Totals,
    readonly sources: ReadonlyMap<string, TableSource>,
  ) {}

  has(name: string): boolean {
    return this.sources.has(name);
  }

  table(name: string): Table {
    const table = this.borrow(name);
    this.loaded.set(name, table);
    return table;
  }

  /** @internal Like `table`, but the table is not kept. This is for a step that keeps what it makes of the table. */
  borrow(name: string): Table {
    const source = this.sources.get(name);
    if (!source) {
      throw new VerbclassError(
        `the counts have no table "${name}", only ${[...this.sources.keys()].join(", ")}`,
        `Count again with: verbclass count CORPUS --lang ${this.settings.lang} --table ${name}`,
      );
    }
    return this.loaded.get(name) ?? source.load();
  }

  /** One table's rows of some verbs. From a store's cache, nothing else is read. */
  rowsOf(name: string, verbs: readonly string[]): Table {
    return this.sources.get(name)?.only?.(verbs) ?? rowsOfVerbs(this.table(name), verbs);
  }

  /** The counts of some verbs. The totals remain those of the corpus. */
  only(verbs: readonly string[]): Counts {
    return this.withSources((name) => ({ load: () => this.rowsOf(name, verbs) }));
  }

  /** Counts with the same totals and a table for each of these, from another source. */
  withSources(sourceOf: (name: string) => TableSource, settings = this.settings): Counts {
    return new Counts(settings, this.totals, new Map([...this.sources.keys()].map((name) => [name, sourceOf(name)])));
  }

  /** Every verb with its number of occurrences, in text order. */
  frequencies(): Map<string, number> {
    const table = this.table(FREQUENCY_TABLE);
    return new Map(table.verbs.map((verb) => [verb, table.total(verb)]));
  }

  /**
   * The same counts with some verbs renamed, and so added to others. A verb mapped to `null` is left out.
   * @param revise Turns a table into those that are added up in its place, so that one pass serves both changes.
   */
  renamed(names: ReadonlyMap<string, string | null>, revise?: Revision, settings = this.settings): Counts {
    if (names.size === 0 && !revise) return this;
    const rename = (verb: string) => (names.has(verb) ? (names.get(verb) ?? undefined) : verb);
    function sum(name: string, table: Table): Table {
      const revised = revise?.(name, table, rename);
      return revised || names.size > 0 ? sumTables(revised ?? [table.data], rename) : table;
    }
    const sourceOf = (name: string): TableSource => ({
      load: () => sum(name, this.borrow(name)),
      only: (verbs) => sum(name, this.rowsOf(name, lemmasBehind(verbs, names))),
    });
    return this.withSources(sourceOf, settings);
  }
}

export function addTotals(a: Totals, b: Totals): Totals {
  return { sentences: a.sentences + b.sentences, tokens: a.tokens + b.tokens, clauses: a.clauses + b.clauses };
}

export function mergeCounts(parts: readonly Counts[]): Counts {
  const [first, ...others] = parts;
  if (!first) throw new VerbclassError("there are no counts to merge", "Name at least one counts file");
  if (others.length === 0) return first;
  for (const other of others) requireSameSettings(first.settings, other.settings);
  const sum = (name: string) =>
    others.reduce(
      (table, part) => sumTables([table.data, part.sources.get(name)!.load().data]),
      first.sources.get(name)!.load(),
    );
  const names = [...first.sources.keys()];
  return new Counts(
    { ...first.settings, learned: sharedLearning(parts.map((part) => part.settings)) },
    parts.map((part) => part.totals).reduce(addTotals),
    new Map(names.map((name) => [name, { load: () => sum(name) }])),
  );
}
