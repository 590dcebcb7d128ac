#!/usr/bin/env node
import { commands } from "./commands/list.ts";
import { relaunchIfLimited } from "./terminal/address-space.ts";
import { runToEnd } from "./terminal/ending.ts";
import { allowHeapLimit } from "./terminal/heap-growth.ts";
import { runProgram } from "./terminal/program.ts";

allowHeapLimit();
process.exitCode = await relaunchIfLimited();
if (process.exitCode === undefined) await runToEnd(() => runProgram(commands));
