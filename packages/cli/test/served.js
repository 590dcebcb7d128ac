// A small store, and servers on it that the tests start themselves.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll } from "vitest";
import { COMMAND, file, ROOT, scratch, sh } from "../../../test/support.js";

export const CLASSES = join(ROOT, "examples/de-sample-classes.tsv");
/** Its name needs quoting in a shell. */
export const STORE = "Anna's $HOME.store";

/** Indexes the sample as two files, so that it has subcorpora. */
export function indexSample(store = STORE, more = "") {
  const sentences = readFileSync(join(ROOT, "examples/de-sample.conllu"), "utf8").split(/(?<=\n\n)/);
  mkdirSync(join(scratch, "corpus"), { recursive: true });
  for (const [half, name] of ["even", "odd"].entries()) {
    file(`corpus/${name}.conllu`, sentences.filter((_, at) => at % 2 === half).join("") + (half ? more : ""));
  }
  const { status, stderr } = sh(`verbclass index corpus --lang de -j 1 -o '${store.replaceAll("'", "'\\''")}'`);
  if (status !== 0) throw new Error(stderr);
}

const running = new Set();
afterAll(() => Promise.all([...running].map((kill) => kill())));

/** Runs `verbclass serve` until `kill` ends it without warning. */
export async function startServer(...flags) {
  const child = spawn(process.execPath, [COMMAND, "serve", STORE, "-j", "1", "-q", ...flags], {
    cwd: scratch,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  async function kill() {
    running.delete(kill);
    child.kill("SIGKILL");
    await ended;
  }
  running.add(kill);
  const [url] = await Promise.race([
    once(createInterface(child.stdout), "line"),
    ended.then(() => Promise.reject(new Error("serve ended"))),
  ]);
  return { url, kill };
}

/** Asks a server as its page does. */
export async function ask({ url }, name, body = {}) {
  const response = await fetch(Object.assign(new URL(url), { pathname: name }), {
    method: "POST",
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  return response.json();
}
