#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";

import { relaunchIfLimited } from "./address-space.ts";
import { commands } from "./commands/index.ts";
import { runToEnd } from "./ending.ts";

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
if (process.exitCode === undefined) await runToEnd(() => program.parseAsync());
