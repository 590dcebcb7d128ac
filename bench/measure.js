import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const VERBCLASS = `${process.execPath} ${ROOT}dist/verbclass.js`;
export const scratch = mkdtempSync(join(tmpdir(), "verbclass-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function corpusFolder() {
  if (!process.env.VERBCLASS_DATA) throw new Error("Set VERBCLASS_DATA to the folder that holds de/corpus");
  return join(process.env.VERBCLASS_DATA, "de/corpus");
}

/** Runs a line of bash. Returns its wall-clock seconds, the peak memory of its largest process, and its output. */
export function timed(line) {
  const peak = join(scratch, "peak");
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync("time", ["-f", "%M", "-o", peak, "bash", "-o", "pipefail", "-c", line], {
    cwd: scratch,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`${line}\n${stderr}`);
  return { seconds, memory: `${(Number(readFileSync(peak, "utf8")) / 2 ** 20).toFixed(2)} GB`, stdout };
}

/** The mean seconds of a short command, without the time that it takes to start a shell. */
export function briefly(line, runs = 10) {
  return timed(`for run in {1..${runs}}; do ${line} > /dev/null; done`).seconds / runs;
}

export function requireSame(...files) {
  for (const other of files.slice(1)) timed(`cmp ${files[0]} ${other}`);
}
