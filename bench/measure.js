import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const VERBCLASS = `${process.execPath} ${ROOT}dist/verbclass.js`;
/** The folder in which every command runs. */
export const scratch = mkdtempSync(join(tmpdir(), "verbclass-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

// These two hold the peers' OpenBLAS to older, slower code.
delete process.env.OPENBLAS_CORETYPE;
delete process.env.OPENBLAS_L2_SIZE;
export const PYTHON = process.env.VERBCLASS_PYTHON ?? "python3";

/** A path in the folder of evaluation data. */
export function dataPath(path) {
  if (!process.env.VERBCLASS_DATA) throw new Error(`Set VERBCLASS_DATA to the folder that holds ${path}`);
  return resolve(process.env.VERBCLASS_DATA, path);
}

/** The corpus of a language. `VERBCLASS_CORPUS_DE` and the like name another one, such as a small one for a trial. */
export function corpusFolder(lang = "de") {
  const named = process.env[`VERBCLASS_CORPUS_${lang.toUpperCase()}`];
  return named ? resolve(named) : dataPath(lang === "hu" ? "hu/nerkor" : `${lang}/corpus`);
}

/** Whether the peers' Python can import these modules. */
export function pythonHas(...modules) {
  return spawnSync(PYTHON, ["-c", `import ${modules.join(", ")}`]).status === 0;
}

/** The row that stands for a peer which is not installed. */
export const skipped = (work, peer) => ({ work, peer, note: `skipped: ${peer} is not installed` });

/** Runs a line of bash. Returns its wall-clock and processor seconds, the peak memory of its largest process, and its output. */
export function timed(line) {
  const peak = join(scratch, "peak");
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(
    "time",
    ["-f", "%M %U %S", "-o", peak, "bash", "-o", "pipefail", "-c", line],
    {
      cwd: scratch,
      encoding: "utf8",
      maxBuffer: 1 << 28,
    },
  );
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`${line}\n${stderr}`);
  const [kilobytes, user, system] = readFileSync(peak, "utf8").split(" ").map(Number);
  const gigabytes = kilobytes / 2 ** 20;
  return { seconds, processor: user + system, gigabytes, memory: `${gigabytes.toFixed(2)} GB`, stdout };
}

/** The mean seconds of a short command, without the time that it takes to start a shell. */
export function briefly(line, runs = 10) {
  return timed(`for run in {1..${runs}}; do ${line} > /dev/null; done`).seconds / runs;
}

export function requireSame(...files) {
  for (const other of files.slice(1)) timed(`cmp ${files[0]} ${other}`);
}

const earlier = new Map();

/** Like `timed`, but a line that several sections need is run only the first time. */
export function timedOnce(line) {
  if (!earlier.has(line)) earlier.set(line, timed(line));
  return earlier.get(line);
}

/** The fields of a row that name its peer. */
export const asPeer = (peer, { seconds }) => ({ peer, peerSeconds: seconds });

/** The usual peer: awk counting one column of a corpus. The files are read once before, so that no row waits for the disk. */
export function mawk(lang = "de") {
  timedOnce(`cat ${corpusFolder(lang)}/* > /dev/null`);
  return asPeer("mawk", timedOnce(`mawk -F'\\t' '{c[$3]++}' ${corpusFolder(lang)}/*`));
}

/** A row for a line of bash, with its peak memory. */
export function rowFor(work, line, peer, target) {
  const { seconds, memory } = timedOnce(line);
  return { work, ...peer, seconds, target, note: memory };
}

/** A figure beside its limit, for a note. */
export const verdict = (value, most, unit) => `${value} ${unit} (${most}, ${value <= most ? "met" : "**missed**"})`;

/** The lines whose files and times several sections use. */
export const LINES = {
  frames: () => `${VERBCLASS} count ${corpusFolder()} --lang de --preset d2 -o d2.counts`,
  count: () => `${VERBCLASS} count ${corpusFolder()} --lang de -o de.counts`,
  run: () => `${VERBCLASS} run ${corpusFolder()} --lang de -k 300 -o corpus.classes`,
  index: () => `${VERBCLASS} index ${corpusFolder()} --lang de -o de.store`,
};
