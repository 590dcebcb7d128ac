import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { extract } from "verbclass";
import { afterAll, expect } from "vitest";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const COMMAND = join(ROOT, "dist/verbclass.js");
/** The folder of real data. Tests that need it are skipped without it. */
export const DATA = process.env.VERBCLASS_DATA;

/** A folder of the test file's own. Commands run in it. */
export const scratch = mkdtempSync(join(tmpdir(), "verbclass-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Writes a file into the scratch folder and returns its path. */
export function file(name, content) {
  const path = join(scratch, name);
  writeFileSync(path, content);
  return path;
}

/** Runs a line of bash in which `verbclass` is the built command. A failing stage fails its pipe. */
export function sh(line, { input = "", cwd = scratch } = {}) {
  const script = `set -o pipefail; verbclass() { "${process.execPath}" "${COMMAND}" "$@"; }; ${line}`;
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script], {
    input,
    cwd,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}

/** The output of a line that must succeed. */
export function out(line) {
  const { status, stdout, stderr } = sh(line);
  expect(status, `${line}\n${stderr}`).toBe(0);
  return stdout;
}

/** The message of a line that must fail. */
export function refusal(line) {
  const { status, stderr } = sh(line);
  expect(status, line).toBe(1);
  return stderr;
}

/** CoNLL-U from sentences whose tokens are written `form lemma upos xpos feats head label`, joined by `;`. */
export function conllu(...sentences) {
  const line = (token, index) => `${index + 1}\t${token.trim().split(/\s+/).join("\t")}\t_\t_\n`;
  return sentences.map((sentence) => `${sentence.split(";").map(line).join("")}\n`).join("");
}

export function streamOf(text) {
  return Readable.from([Buffer.from(text)]);
}

/** All clauses of some parser output. */
export async function clausesOf(text, options = { lang: "de" }) {
  const clauses = [];
  for await (const batch of extract(streamOf(text), options)) clauses.push(...batch);
  return clauses;
}

/** TSV with a header, as objects. */
export function rowsOf(tsv) {
  const [header, ...rows] = tsv
    .replace(/\n$/, "")
    .split("\n")
    .map((row) => row.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]])));
}
