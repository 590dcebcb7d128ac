import { writeSync } from "node:fs";
import { constants } from "node:os";
import { inspect } from "node:util";
import { causeOf } from "@verbclass/core";
import { printable } from "./printable.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Ends the run with one line that says why. */
function fail(error: unknown, status = 1): never {
  // The reader has what it wanted, as with `| head`.
  if ((error as NodeJS.ErrnoException | undefined)?.code === "EPIPE") process.exit(0);
  const report = process.env.VERBCLASS_DEBUG && error instanceof Error ? inspect(error) : causeOf(error);
  try {
    writeSync(2, `verbclass: ${printable(report)}\n`);
  } finally {
    process.exit(status);
  }
}

function interrupt(signal: NodeJS.Signals): never {
  fail(`interrupted by ${signal}`, 128 + constants.signals[signal]);
}

/** Runs the command, so that every way of ending early gives one line and a status other than 0. */
export async function runToEnd(command: () => Promise<unknown>): Promise<void> {
  process.on("uncaughtException", (error) => fail(error));
  // Notes that no one reads any more are no reason to stop.
  process.stderr.on("error", () => {});
  const stalled = () => fail("the run waits for something that can no longer happen, such as a plugin's promise");
  process.once("beforeExit", stalled);
  await command().catch((error) => fail(error));
  process.off("beforeExit", stalled);
}

/**
 * Runs work that leaves a draft behind unless the process ends in order. Signals are caught during such work alone,
 * because a handler has to wait for a long computation, where an uncaught signal ends the process at once.
 */
export async function tidyOnSignals<Result>(work: () => Promise<Result>): Promise<Result> {
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work();
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
