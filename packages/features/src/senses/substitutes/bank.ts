import { loadKernel, reserve } from "@verbclass/core";
import wasm from "../../generated/floats.ts";

/** The length of every vector in a bank. The kernel is compiled for it. */
export const WIDTH = 64;

interface Kernel {
  dot(first: number, second: number): number;
  /** Adds `factor` times the source to the target. */
  add(target: number, source: number, factor: number): void;
  scale(target: number, factor: number): void;
  clear(target: number): void;
}

/** Holds vectors in the memory of a WebAssembly kernel, whose arithmetic is several times faster. A vector is a number. */
export class Bank {
  private readonly kernel = loadKernel<Kernel>(wasm);
  private size = 0;
  readonly dot = this.kernel.dot;
  readonly add = this.kernel.add;
  readonly scale = this.kernel.scale;
  readonly clear = this.kernel.clear;
  /** All values, vector after vector. Adding vectors may replace this array. */
  values = new Float32Array(0);

  /** Adds consecutive vectors of zeros, and returns the first. */
  allocate(count = 1): number {
    const first = this.size;
    this.size += count;
    if (this.size * WIDTH > this.values.length) {
      this.values = new Float32Array(reserve(this.kernel.memory, Math.ceil(1.25 * this.size) * WIDTH * 4));
    }
    this.values.fill(0, first * WIDTH, this.size * WIDTH);
    return first;
  }

  /** Adds the vectors that an array holds, and returns the first. */
  load(values: Float32Array): number {
    const first = this.allocate(values.length / WIDTH);
    this.values.set(values, first * WIDTH);
    return first;
  }

  /** A copy of consecutive vectors. */
  save(first: number, count = 1): Float32Array {
    return this.values.slice(first * WIDTH, (first + count) * WIDTH);
  }

  /** Runs a step, and then frees the vectors that it has added. */
  borrow<Result>(step: () => Result): Result {
    const { size } = this;
    try {
      return step();
    } finally {
      this.size = size;
    }
  }

  /** Scales a vector to length 1. One that is zero but for rounding errors becomes zero. */
  normalise(vector: number): void {
    const length = Math.sqrt(this.dot(vector, vector));
    this.scale(vector, length > 1e-5 ? 1 / length : 0);
  }

  cosine(first: number, second: number): number {
    return this.dot(first, second) / (Math.sqrt(this.dot(first, first) * this.dot(second, second)) || 1);
  }
}
