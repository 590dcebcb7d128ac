import { existsSync, readFileSync } from "node:fs";

const FLAG = "--disable-wasm-trap-handler";
const PAGE_BYTES = 1 << 16;
/** One WebAssembly memory may take one of this many shares of the limit. */
const SHARES = 8;
const LIMITS = "/proc/self/limits";

/**
 * Batch systems limit a job's address space, as `ulimit -v` does. Node reserves 10 GB of addresses for each WebAssembly
 * memory and so fails there, unless it is started with a flag that cannot be set later. Under such a limit the command
 * therefore starts itself again with that flag.
 * @returns That process's exit status, or nothing if this process is to do the work.
 */
export async function relaunchIfLimited(): Promise<number | undefined> {
  const limit = existsSync(LIMITS) && /^Max address space +(\d+)/m.exec(readFileSync(LIMITS, "latin1"))?.[1];
  if (!limit || process.execArgv.includes(FLAG)) return undefined;
  // Even then a memory reserves all that it may ever grow to.
  const pages = `--wasm-max-mem-pages=${Math.min(PAGE_BYTES, Math.floor(Number(limit) / SHARES / PAGE_BYTES))}`;
  const { spawn } = await import("node:child_process");
  // Each of glibc's arenas takes another 64 MB of addresses.
  const env = { MALLOC_ARENA_MAX: "2", ...process.env };
  const child = spawn(process.execPath, [...process.execArgv, FLAG, pages, ...process.argv.slice(1)], {
    stdio: "inherit",
    env,
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => child.kill(signal));
  }
  return new Promise((resolve) => child.on("exit", (status) => resolve(status ?? 1)));
}
