import { loadKernel, reserve } from "@verbclass/core";
import wasm from "../../generated/floats.ts";

/** The length of every vector in a bank. The kernel is compiled for it. */
export const WIDTH = 64;

/** The functions are described in `assembly/floats.ts`. */
interface Kernel {
  dot(first: number, second: number): number;
  dots(target: number, vector: number, first: number, count: number): void;
  add(target: number, source: number, factor: number): void;
  addBytes(target: number, address: number, factor: number): void;
  addPickedBytes(target: number, address: number, picks: number, factor: number): void;
  addPickedDots(target: number, vector: number, first: number, picks: number): void;
  scale(target: number, factor: number): void;
  clear(target: number): void;
  rootsOfChances(first: number, count: number): void;
}

const VECTOR_BYTES = 4 * WIDTH;

/** Holds vectors in the memory of a WebAssembly kernel, whose arithmetic is several times faster. A vector is a number. */
export class Bank {
  readonly kernel = loadKernel<Kernel>(wasm);
  private size = 0;
  readonly dot = this.kernel.dot;
  readonly add = this.kernel.add;
  readonly scale = this.kernel.scale;
  readonly clear = this.kernel.clear;
  /** All values, vector after vector. Adding vectors may replace this array. */
  values = new Float32Array(0);
  private integers = new Int32Array(0);

  /** Adds consecutive vectors of zeros, and returns the first. */
  allocate(count = 1): number {
    const first = this.extend(count);
    this.values.fill(0, first * WIDTH, this.size * WIDTH);
    return first;
  }

  /** Adds the vectors that an array holds, and returns the first. Integers stay integers, for the kernel's `picks`. */
  load(array: Float32Array | Int32Array): number {
    const first = this.extend(array.length / WIDTH);
    (array instanceof Int32Array ? this.integers : this.values).set(array, first * WIDTH);
    return first;
  }

  /** Adds an array of bytes, and returns the address of the first. */
  loadBytes(array: Int8Array): number {
    const address = this.extend(Math.ceil(array.length / VECTOR_BYTES)) * VECTOR_BYTES;
    new Int8Array(this.values.buffer).set(array, address);
    return address;
  }

  private extend(count: number): number {
    this.size += count;
    if (this.size * WIDTH > this.values.length) {
      const buffer = reserve(this.kernel.memory, Math.ceil(1.25 * this.size) * VECTOR_BYTES);
      [this.values, this.integers] = [new Float32Array(buffer), new Int32Array(buffer)];
    }
    return this.size - count;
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
