#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { constants } from "node:os";
import { causeOf } from "@verbclass/core";
import { Command } from "commander";

import { relaunchIfLimited } from "./address-space.ts";
import { commands } from "./commands/index.ts";

function fail(error: unknown, status = 1): never {
  // The reader has what it wanted, as with `| head`.
  if ((error as NodeJS.ErrnoException | undefined)?.code === "EPIPE") process.exit(0);
  const report = process.env.VERBCLASS_DEBUG && error instanceof Error ? error.stack : causeOf(error);
  process.stderr.write(`verbclass: ${report}\n`);
  process.exit(status);
}

process.on("uncaughtException", (error) => fail(error));
for (const signal of ["SIGINT", "SIGTERM"] as const) {
  process.on(signal, () => fail(`interrupted by ${signal}`, 128 + constants.signals[signal]));
}

const manifest = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const program = new Command("verbclass")
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText(
    "after",
    `
Examples:
  verbclass run corpus/ --lang de -k 100
  verbclass extract corpus/ --lang de | verbclass count | verbclass features | verbclass cluster -k 100`,
  );
for (const command of commands) program.addCommand(command());
process.exitCode = await relaunchIfLimited();
if (process.exitCode === undefined) await program.parseAsync().catch(fail);
