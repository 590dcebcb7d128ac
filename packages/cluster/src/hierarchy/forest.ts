import { loadKernel, reserve, VerbclassError } from "@verbclass/core";
import { PANEL, roundUp } from "../algebra/panels.ts";
import wasm from "../generated/linkage.ts";
import type { PairMatrix } from "./pair-matrix.ts";

/** The order is that of the enum in assembly/linkage.ts, which receives a linkage by its number. */
const LINKAGES = ["single", "complete", "average", "centroid", "ward"] as const;
export type Linkage = (typeof LINKAGES)[number];

/** The WebAssembly functions in assembly/linkage.ts. Rows and steps are passed as byte addresses. */
interface Rows {
  catchUp(linkage: number, step: number, end: number, row: number, size: number): void;
  unite(linkage: number, step: number, a: number, b: number, sizes: number, bytes: number): void;
  lowest(row: number, bytes: number): number;
}

interface Row {
  address: number;
  seen: number;
}

const STEP_BYTES = 20;
/** The number of rows by which the memory grows when it is full. */
const GROWTH = 256;

/**
 * The clusters of an agglomeration in progress, each numbered by its highest item. A merge would change a column of the
 * cost matrix, which is slow to write. So merges are written to a log, and are applied to a cluster's row only when
 * that row is needed.
 */
export class Forest {
  private readonly kernel = loadKernel<Rows>(wasm);
  private readonly linkage: number;
  /** The memory has the clusters' sizes, then the log, then rows. */
  private floats = new Float32Array(0);
  private readonly rowBytes: number;
  private logEnd: number;
  private end: number;
  private readonly unused: number[] = [];
  /**
   * For each cluster whose row is in memory: the row's address, and the end of the part of the log that was applied to
   * it.
   */
  private readonly rows = new Map<number, Row>();

  constructor(
    private readonly pairs: PairMatrix,
    linkage: Linkage,
  ) {
    this.linkage = LINKAGES.indexOf(linkage);
    this.rowBytes = 4 * roundUp(pairs.size, PANEL);
    this.logEnd = this.rowBytes;
    this.end = this.rowBytes * (1 + STEP_BYTES / 4);
    this.grow();
    this.floats.fill(1, 0, this.rowBytes / 4);
  }

  /** The nearest other cluster. There must be one. */
  nearestTo(cluster: number): { nearest: number; value: number } {
    const row = this.rowOf(cluster).address;
    const nearest = this.kernel.lowest(row, this.rowBytes);
    const value = this.floats[row / 4 + nearest];
    if (Number.isFinite(value)) return { nearest, value };
    throw new VerbclassError(`a distance between clusters is ${value}`, "Scale the vectors down");
  }

  /** Joins two clusters under the higher number. */
  merge(first: number, second: number): void {
    const [a, b] = first < second ? [first, second] : [second, first];
    const [{ address: rowA }, union] = [this.rowOf(a), this.rowOf(b)];
    const rowB = union.address;
    const { floats, logEnd: step } = this;
    new Int32Array(floats.buffer, step, 2).set([4 * a, 4 * b]);
    floats.set([floats[a], floats[b], floats[rowA / 4 + b]], step / 4 + 2);
    this.kernel.unite(this.linkage, step, rowA, rowB, 0, this.rowBytes);
    floats[rowB / 4 + a] = floats[rowB / 4 + b] = Number.POSITIVE_INFINITY;
    floats[b] += floats[a];
    this.logEnd += STEP_BYTES;
    union.seen = this.logEnd;
    this.release(a);
  }

  /**
   * Frees a cluster's row. That is safe once the cluster was merged away, and for a single item, whose row can be read
   * again.
   */
  release(cluster: number): void {
    this.unused.push(this.rows.get(cluster)!.address);
    this.rows.delete(cluster);
  }

  private rowOf(cluster: number): Row {
    const row = this.rows.get(cluster) ?? this.read(cluster);
    this.kernel.catchUp(this.linkage, row.seen, this.logEnd, row.address, this.floats[cluster]);
    row.seen = this.logEnd;
    return row;
  }

  private read(item: number): Row {
    if (this.unused.length === 0) this.grow();
    const row = { address: this.unused.pop()!, seen: this.rowBytes };
    const values = this.floats.subarray(row.address / 4, (row.address + this.rowBytes) / 4);
    values.fill(Number.POSITIVE_INFINITY, this.pairs.size).set(this.pairs.row(item));
    values[item] = Number.POSITIVE_INFINITY;
    this.rows.set(item, row);
    return row;
  }

  private grow(): void {
    for (let row = 0; row < GROWTH; row++, this.end += this.rowBytes) this.unused.unshift(this.end);
    this.floats = new Float32Array(reserve(this.kernel.memory, this.end));
  }
}
