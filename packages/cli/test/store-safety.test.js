import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { count, extract, index, info, lexicon, open, recordsOf, run } from "verbclass";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { COMMAND, file, ROOT, scratch, sh } from "../../../test/support.js";

const SENTENCES = readFileSync(join(ROOT, "examples/de-sample.conllu"), "utf8").split(/(?<=\n\n)/);
const at = (name) => join(scratch, name);
const filesOf = (store) =>
  readdirSync(store, { recursive: true }).filter((name) => statSync(join(store, name)).isFile());
const bytesOf = (result) => Buffer.concat([...recordsOf(result)].map((piece) => Buffer.from(piece))).toString();
const answers = async (store) => [await count(store), await lexicon(store), await run(store, { k: 4 })].map(bytesOf);

function copy(name) {
  rmSync(at(name), { recursive: true, force: true });
  cpSync(at("de.store"), at(name), { recursive: true });
  return at(name);
}

function flipByte(path, share) {
  const bytes = readFileSync(path);
  bytes[Math.floor(share * bytes.length)] ^= 1;
  writeFileSync(path, bytes);
}

let expected;
beforeAll(async () => {
  file("old.conllu", SENTENCES.slice(0, 200).join(""));
  file("new.conllu", SENTENCES.slice(200).join(""));
  await index(at("old.conllu"), { lang: "de", output: at("de.store") });
  expected = await answers(at("de.store"));
});

test.each([
  ["is missing", (path) => rmSync(path)],
  ["is cut short", (path) => writeFileSync(path, readFileSync(path).subarray(0, 100))],
  ["has a wrong byte", (path) => flipByte(path, 0.5)],
  ["has a wrong byte near its end", (path) => flipByte(path, 0.97)],
])("a store is refused by the name of a part that %s", async (_, damage) => {
  const parts = filesOf(at("de.store")).filter((name) => !name.startsWith("cache"));
  expect(parts.length).toBeGreaterThanOrEqual(5);
  for (const name of parts) {
    damage(join(copy("bad.store"), name));
    await expect(count(at("bad.store")), name).rejects.toThrow(`bad.store/${name}: the store is damaged`);
  }
});

test("damage that comes after a store was opened is noticed when the piece is read", async () => {
  const study = await open(copy("late.store"));
  const [name] = readdirSync(at("late.store/clauses"));
  flipByte(at(`late.store/clauses/${name}`), 0.1);
  await expect(extract(study).next()).rejects.toThrow(`clauses/${name}: the store is damaged`);
});

test("a store of a later release asks for an upgrade", async () => {
  const manifest = join(copy("later.store"), "manifest.json");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace('"version": 1', '"version": 2'));
  await expect(info(at("later.store"))).rejects.toThrow(/version 2.*Upgrade/);
});

test.each([
  ["deleted", (cache) => rmSync(cache, { recursive: true })],
  ["emptied", (cache) => filesOf(cache).map((name) => writeFileSync(join(cache, name), ""))],
  ["damaged", (cache) => filesOf(cache).map((name) => flipByte(join(cache, name), 0.9))],
  ["impossible to write", (cache) => [rmSync(cache, { recursive: true }), writeFileSync(cache, "")]],
])("a moved store gives the same results when its cache is %s", async (_, spoil) => {
  spoil(join(copy("moved.store"), "cache"));
  expect(await answers(at("moved.store"))).toEqual(expected);
});

test("a store in a read-only folder answers with its cache and without, and is left as it is", () => {
  // Root may write anywhere, so then another user runs a copy of the package that it can read.
  const user = process.getuid() === 0 ? { uid: 65_534, gid: 65_534 } : {};
  for (const name of ["dist", "data", "package.json"])
    cpSync(join(ROOT, name), at(`package/${name}`), { recursive: true });
  const verbclass = (...line) =>
    spawnSync(process.execPath, ["package/dist/verbclass.js", ...line], { cwd: scratch, encoding: "utf8", ...user });
  copy("locked.store");
  rmSync(join(copy("bare.store"), "cache"), { recursive: true });
  const state = () => sh("find locked.store bare.store -type f -exec cksum {} +").stdout;
  const before = state();
  sh("chmod a+rx .; chmod -R a+rX package; chmod -R a=rX locked.store bare.store");
  onTestFinished(() => sh("chmod -R u+w locked.store bare.store"));
  for (const store of ["locked.store", "bare.store"]) {
    const { stdout, stderr } = verbclass("run", store, "-k", "4");
    expect(stdout, stderr).toBe(expected[2]);
    expect(stderr.split("is read-only").length - 1).toBe(store === "bare.store" ? 1 : 0);
  }
  expect(verbclass("index", "locked.store", "new.conllu", "-o", "locked.store").stderr).toMatch(/locked.store: cannot/);
  expect(state()).toBe(before);
});

test("the cache gives back any plain data as it was kept", async () => {
  const store = copy("kept.store");
  const small = fc.oneof(fc.int16Array(), fc.float64Array(), fc.uint8Array(), fc.string());
  let step = 0;
  const property = fc.asyncProperty(fc.array(fc.integer(), { minLength: 1 }), small, async (pattern, other) => {
    // Long arrays of integers are stored as their steps, in several frames.
    const long = Int32Array.from({ length: 70_001 }, (_, place) => pattern[place % pattern.length]);
    const value = { long: long.subarray(1), twice: [other, other], map: new Map([["a", long.subarray(0, 3)]]) };
    await (await open(store)).keep("test", ++step, async () => value);
    const kept = await (await open(store)).keep("test", step, async () => "derived again");
    expect(isDeepStrictEqual(kept, value)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 12, examples: [[[2 ** 31 - 1, -(2 ** 31), 0], ""]] });
});

test("a large array that two results have is kept once, and both are derived again if it is lost", async () => {
  const cache = join(copy("shared.store"), "cache");
  const array = Float64Array.from({ length: 100_000 }, (_, place) => Math.sin(place));
  const keep = async (step, value) => (await open(at("shared.store"))).keep(step, null, async () => value);
  const before = new Set(filesOf(cache));
  for (const step of ["one", "other"]) await keep(step, { step, array });
  const large = filesOf(cache).filter((name) => !before.has(name) && readFileSync(join(cache, name)).length > 50_000);
  expect(large).toHaveLength(1);
  expect(await keep("one", "derived again")).toEqual({ step: "one", array });
  rmSync(join(cache, large[0]));
  expect([await keep("one", "anew"), await keep("other", "anew")]).toEqual(["anew", "anew"]);
});

test("what is kept for each verb is derived once, whichever verbs are asked for together", async () => {
  const store = copy("each.store");
  const derived = [];
  const property = fc.asyncProperty(fc.uniqueArray(fc.string({ maxLength: 2 })), async (verbs) => {
    const found = await (await open(store)).keepEach("test", null, verbs, async (missing) => {
      derived.push(...missing);
      return missing.map((verb) => ({ verb }));
    });
    expect(found).toEqual(verbs.map((verb) => ({ verb })));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
  expect(derived.length).toBeGreaterThan(64);
  expect(derived).toEqual([...new Set(derived)]);
});

test("a store holds no absolute path", () => {
  sh(`verbclass extract ${at("old.conllu")} --lang de | verbclass index -o piped.store`);
  for (const store of ["de.store", "piped.store"]) {
    expect(sh(`verbclass extract ${store}`).stdout).toContain('"file":"old.conllu"');
    expect(sh(`grep -rl ${scratch} ${store}`).stdout).toBe("");
  }
});

test("several commands read a store at once while they fill its cache", () => {
  rmSync(join(copy("shared.store"), "cache"), { recursive: true });
  sh("for n in 1 2 3 4; do verbclass run shared.store -k 4 > $n.classes & done; wait");
  for (const n of [1, 2, 3, 4]) expect(readFileSync(at(`${n}.classes`), "utf8")).toBe(expected[2]);
});

test("-o replaces nothing but a store, and leaves the user's own files in one", () => {
  mkdirSync(at("notes"));
  file("notes/manifest.json", "{}");
  expect(sh("verbclass index old.conllu --lang de -o notes").stderr).toMatch(/notes: found a folder that is no store/);
  expect(sh("verbclass index old.conllu --lang de -o new.conllu").stderr).toMatch(/new.conllu: found a file/);
  expect(readdirSync(at("notes"))).toEqual(["manifest.json"]);
  writeFileSync(join(copy("own.store"), "clauses/notes.txt"), "mine");
  expect(sh("verbclass index new.conllu --lang de -o own.store").status).toBe(0);
  expect(readdirSync(at("own.store/clauses"))).toEqual([expect.stringMatching(/^00000-/), "notes.txt"]);
});

test("of two runs that grow a store at once, the later is refused, so that nothing is lost unnoticed", async () => {
  const output = copy("raced.store");
  async function* slowly() {
    yield Buffer.from(`# text = ${"x".repeat(100_000)}\n${SENTENCES[300]}`);
    await index([output, at("new.conllu")], { output });
  }
  await expect(index([output, slowly()], { output })).rejects.toThrow(/another run has written this store/);
  expect((await info(output)).sentences).toBe(SENTENCES.length);
});

/** A module that kills its process before the nth step that changes the disk, or halfway through a file that it writes. */
const KILLER = `const fs = require("node:fs");
let left = Number(process.env.STEPS);
for (const name of ["mkdtempSync", "renameSync", "rmSync", "rmdirSync", "writeFileSync", "copyFileSync"]) {
  const step = fs[name];
  fs[name] = (...given) => {
    const goesOn = typeof given[0] === "number" && fs.fstatSync(given[0]).size > 0;
    if (goesOn || left-- > 0) return step(...given);
    if (name === "writeFileSync") step(given[0], Buffer.from(given[1].slice(0, given[1].length >> 1)));
    process.kill(process.pid, "SIGKILL");
  };
}
require("node:module").syncBuiltinESMExports();`;

test.each([
  ["grows", ["killed.store", "new.conllu"]],
  ["is replaced", ["old.conllu", "new.conllu"]],
  ["is new", ["de.store", "new.conllu"]],
])("a store that %s is the old or the new one, wherever index is killed", async (state, inputs) => {
  const whole = bytesOf(await count([at("old.conllu"), at("new.conllu")], { lang: "de" }));
  const line = ["-r", file("killer.cjs", KILLER), COMMAND, "index", ...inputs, "--lang", "de", "-o", "killed.store"];
  const seen = new Set();
  // Every step is tried up to the commit, and then the first of those that tidy up and fill the cache.
  for (let steps = 0, after = 0; after < 10; steps++) {
    if (state === "is new") rmSync(at("killed.store"), { recursive: true, force: true });
    else copy("killed.store");
    const child = spawn(process.execPath, line, { cwd: scratch, env: { STEPS: steps }, stdio: "ignore" });
    const [status] = await once(child, "exit");
    const found = existsSync(at("killed.store")) ? bytesOf(await count(at("killed.store"))) : undefined;
    expect([whole, state === "is new" ? undefined : expected[0]], `after ${steps} steps`).toContain(found);
    seen.add(found);
    if (found === whole) after++;
    if (status === 0) break;
  }
  expect(seen.size).toBe(2);
  expect(sh("verbclass index old.conllu --lang de -o killed.store").status).toBe(0);
  expect(sh("ls -A . killed.store | grep -c '^.verbclass'; ls killed.store/clauses | wc -l").stdout).toBe("0\n1\n");
});
