import { existsSync, readFileSync } from "node:fs";

const FLAG = "--disable-wasm-trap-handler";
const LIMITS = "/proc/self/limits";

/**
 * Node reserves 10 GB of addresses for each WebAssembly memory unless it was started with a flag, and so fails under
 * `ulimit -v`, which batch systems set. There the command starts itself again with the flag.
 * Resolves to that process's exit status, or to nothing if this process is to do the work.
 */
export async function relaunchIfLimited(): Promise<number | undefined> {
  const limited = existsSync(LIMITS) && /^Max address space +\d/m.test(readFileSync(LIMITS, "latin1"));
  if (!limited || process.execArgv.includes(FLAG)) return undefined;
  const { spawn } = await import("node:child_process");
  // Each of glibc's arenas takes another 64 MB of addresses.
  const env = { MALLOC_ARENA_MAX: "2", ...process.env };
  const child = spawn(process.execPath, [...process.execArgv, FLAG, ...process.argv.slice(1)], {
    stdio: "inherit",
    env,
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.removeAllListeners(signal).on(signal, () => child.kill(signal));
  }
  return new Promise((resolve) => child.on("exit", (status) => resolve(status ?? 1)));
}
