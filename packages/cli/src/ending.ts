import { writeSync } from "node:fs";
import { constants } from "node:os";
import { inspect } from "node:util";
import { Worker } from "node:worker_threads";
import { causeOf } from "@verbclass/core";
import { isRelaunched } from "./address-space.ts";

/** A run that is over sooner needs no watchdog. */
const WATCHDOG_DELAY_MS = 500;

/**
 * Signal handlers wait for the event loop, which a long computation holds up. This thread takes Ctrl-C instead,
 * gives the main thread a moment to end in order, and else ends the process.
 */
const WATCHDOG = `
  const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
  try {
    require("node:vm").runInNewContext("sleep()", { sleep }, { breakOnSigint: true });
  } catch {
    require("node:worker_threads").parentPort.postMessage("SIGINT");
    sleep(700);
    require("node:fs").writeSync(2, "verbclass: interrupted by SIGINT\\n");
    process.kill(process.pid, "SIGINT");
  }`;

/** Ends the run with one line that says why. */
function fail(error: unknown, status = 1): never {
  // The reader has what it wanted, as with `| head`.
  if ((error as NodeJS.ErrnoException | undefined)?.code === "EPIPE") process.exit(0);
  const report = process.env.VERBCLASS_DEBUG && error instanceof Error ? inspect(error) : causeOf(error);
  try {
    writeSync(2, `verbclass: ${report}\n`);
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
  process.on("SIGINT", interrupt);
  const startWatchdog = () => {
    const watchdog = new Worker(WATCHDOG, { eval: true, execArgv: [] });
    watchdog.on("message", interrupt).on("error", () => {});
    watchdog.unref();
  };
  // Where addresses are short, one more thread can abort the process.
  if (!isRelaunched()) setTimeout(startWatchdog, WATCHDOG_DELAY_MS).unref();
  const stalled = () => fail("the run waits for something that can no longer happen, such as a plugin's promise");
  process.once("beforeExit", stalled);
  await command().catch((error) => fail(error));
  process.off("beforeExit", stalled);
}

/** Runs work that leaves a draft behind unless the process ends in order. At other times these signals end it at once. */
export async function tidyOnSignals(work: () => Promise<void>): Promise<void> {
  process.on("SIGTERM", interrupt).on("SIGHUP", interrupt);
  try {
    await work();
  } finally {
    process.off("SIGTERM", interrupt).off("SIGHUP", interrupt);
  }
}
