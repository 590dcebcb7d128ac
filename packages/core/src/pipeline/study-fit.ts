// Runs a study's stages on the verbs that it has chosen. A store keeps the views of the hosts, and apart from them the
// rows of all rare verbs as guests, so no list of verbs with a few rare ones needs a fit of its own.
import { type Matrix, selectRowsOfBoth } from "../base/matrix.ts";
import { type Choice, nameOf } from "../plugins/options.ts";
import { type Guests, guestsAmong, hostRows } from "../records/guests.ts";
import { countsOf, restrictVectors, type Vectors, type View } from "../records/vectors.ts";
import { packMatrix, packView, unpackMatrix, unpackView } from "../store/stored-views.ts";
import { extendVectors } from "./fit.ts";
import type { Study } from "./study.ts";
import { tablesBehind } from "./study-repairs.ts";
import { tablesOf } from "./tables.ts";

/** Views, with what the stages said while they made them. */
interface Made {
  views: readonly View[];
  notes: string[];
}

export class Fit {
  /** Whether all stages take guests. */
  readonly takesGuests: boolean;
  private readonly isKept: boolean;
  private readonly guests: Guests;
  private readonly hosts: Vectors;

  /** @param vectors They have their verbs and their repaired counts, but no views. */
  constructor(
    private readonly study: Study,
    readonly vectors: Vectors,
    readonly stages: readonly Choice[],
    private readonly reference: Vectors | undefined,
  ) {
    this.takesGuests = stages.every((stage) => study.context.registry.get("stage", stage).takesGuests);
    this.isKept = study.store !== undefined && !study.readsOtherFiles;
    this.guests = this.takesGuests ? guestsAmong(vectors) : undefined;
    this.hosts = restrictVectors(vectors, hostRows(vectors.verbs.length, this.guests));
  }

  async views(): Promise<readonly View[]> {
    const { study, vectors, hosts } = this;
    if (!this.isKept) return (await extendVectors(vectors, this.stages, study.context, this.reference)).views;
    const rare = this.guests && (await this.rare());
    const kept = await this.keepHosts(() => this.run(hosts));
    for (const note of kept.notes) study.context.note(note);
    const views = kept.views.map(unpackView);
    if (!rare) return views;
    const places = new Map([...hosts.verbs, ...rare.verbs].map((verb, row) => [verb, row]));
    const rows = vectors.verbs.map((verb) => places.get(verb)!);
    return views.map((view, place) => ({
      ...view,
      matrix: selectRowsOfBoth(view.matrix, rare.matrices[place], rows),
    }));
  }

  /** Every verb that is no host, with its rows as a guest in each view. */
  async rare(): Promise<{ verbs: string[]; matrices: Matrix[] }> {
    const { study, hosts, isKept } = this;
    const describe = async () => {
      const frequencies = countsOf(hosts).frequencies();
      const known = new Set(hosts.verbs);
      const verbs = [...frequencies.keys()];
      const guests = verbs.map((verb) => !known.has(verb));
      const seen = { ...hosts, verbs, frequencies: [...frequencies.values()] };
      const { views, notes } = await this.run(seen, guests);
      const all = { ...seen, views };
      // The same run has described the hosts.
      if (isKept)
        await this.keepHosts(async () => ({ ...restrictVectors(all, hostRows(verbs.length, guests)), notes }));
      const rare = restrictVectors(
        all,
        verbs.flatMap((_, row) => (guests[row] ? row : [])),
      );
      return { verbs: [...rare.verbs], matrices: rare.views.map(({ matrix }) => packMatrix(matrix)) };
    };
    const { verbs, matrices } = await (isKept ? study.keep("rare views", this.inputs, describe) : describe());
    return { verbs, matrices: matrices.map(unpackMatrix) };
  }

  private async run(vectors: Vectors, guests?: Guests): Promise<Made> {
    const notes: string[] = [];
    const context = { ...this.study.context, note: (message: string) => notes.push(message) };
    return { views: (await extendVectors(vectors, this.stages, context, this.reference, guests)).views, notes };
  }

  private keepHosts(make: () => Promise<Made>) {
    return this.study.keep("views", this.inputs, async () => {
      const { views, notes } = await make();
      return { views: views.map(packView), notes };
    });
  }

  /** All that the views depend on. */
  private get inputs(): unknown {
    const { study, hosts, stages } = this;
    // A stage such as `table:name=cues` reads a table that the user has asked for, and that only its options name.
    const named = study.options.table?.filter((table) => stages.some((stage) => stage.includes(`=${nameOf(table)}`)));
    const read = [...tablesOf(stages, study.context.registry), ...(named ?? [])];
    const tables = tablesBehind(study, read, countsOf(hosts));
    // Guests are among `hosts` if only some of the stages take them, and those stages treat them apart.
    return [study.repairing, tables, hosts.verbs, guestsAmong(hosts), stages, study.context.seed];
  }
}
