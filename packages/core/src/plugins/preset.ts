import type { Choice } from "./options.ts";

/** A whole method as plain data. Each command takes its own part. */
export interface Preset {
  readonly kind: "preset";
  readonly name: string;
  readonly summary: string;
  readonly stages: readonly Choice[];
  /** Run in turn, each starting from the result of the one before. */
  readonly clusterers: readonly Choice[];
  readonly distance: Choice;
  readonly k?: number;
  /** Without a verb list: the first and last frequency rank to cluster, from 1. */
  readonly ranks?: readonly [number, number];
  /** Tables to count besides those of the stages. */
  readonly tables?: readonly string[];
}

export function definePreset(preset: Omit<Preset, "kind">): Preset {
  return { kind: "preset", ...preset };
}
