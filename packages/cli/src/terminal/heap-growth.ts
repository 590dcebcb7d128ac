// By default V8 lets a heap grow to several times what is alive, so a long corpus would need more memory than a short one.
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

const IS_COMMAND = "verbclass is the whole process";

/** The setting holds for the whole process, so it is not made in a program that merely uses the library. */
export function allowHeapLimit(): void {
  setEnvironmentData(IS_COMMAND, true);
}

/** Threads call this, and not the command itself, because Node loads its own modules more slowly once a flag has changed. */
export async function limitHeapGrowth(): Promise<void> {
  if (getEnvironmentData(IS_COMMAND)) (await import("node:v8")).setFlagsFromString("--heap-growing-percent=40");
}
