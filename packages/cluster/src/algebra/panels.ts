import { loadKernel } from "@verbclass/core";
import wasm from "../generated/panels.ts";

/**
 * A panel is a matrix of 16 columns of 32-bit floats, the unit that the SIMD kernels work on. One of its rows takes
 * `PANEL_ROW` bytes.
 */
export const PANEL = 16;
export const PANEL_ROW = 4 * PANEL;

/** The WebAssembly functions in assembly/panels.ts. Matrices are passed as byte addresses. */
export interface Panels {
  multiply(
    rows: number,
    a: number,
    aRow: number,
    aStep: number,
    b: number,
    depth: number,
    c: number,
    cRow: number,
  ): void;
  sumAbsolute(entries: number, end: number, panel: number, out: number): void;
  sumSkew(entries: number, end: number, panel: number, out: number, weight: number): void;
  sumEntropy(entries: number, end: number, panel: number, out: number, shift: number): void;
  addColumns(list: number, listEnd: number, limit: number): number;
  addUp(sums: number, more: number, constant: number, count: number): number;
  multiplyGram(entries: number, ends: number, columns: number, x: number, y: number): void;
}

export type PanelKernel = ReturnType<typeof loadPanels>;

export function loadPanels() {
  return loadKernel<Panels>(wasm);
}

export function roundUp(value: number, step: number): number {
  return Math.ceil(value / step) * step;
}
