// The workbench's server: its guards, its answers, and the tables that it writes.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { serve } from "verbclass";
import { beforeAll, describe, expect, test } from "vitest";
import { conllu, file, rowsOf, scratch, sh } from "../../../test/support.js";
import { ask, CLASSES, indexSample, STORE, startServer } from "./served.js";

const EDITS = join(scratch, "Anna's $HOME.edits");
const ODD_WORD = "$(>made)'\"`;";

let server;
beforeAll(async () => {
  const odd = `Er er PRON PPER Case=Nom 2 nsubj; kauft kaufen VERB VVFIN VerbForm=Fin 0 root; ODD ODD NOUN NN Case=Acc 2 obj`;
  indexSample(
    STORE,
    conllu(odd).replaceAll("ODD", () => ODD_WORD),
  );
  server = await startServer("--classes", CLASSES, "--port", "0");
});

/** Sends the test's own server a request that `fetch` would not. */
function send({ path, headers, method = "GET", body }) {
  const { port, search } = new URL(server.url);
  return new Promise((resolve, reject) => {
    const answered = async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) });
    request({ host: "127.0.0.1", port, path: path.replace("?TOKEN", search), method, headers, agent: false }, answered)
      .on("error", reject)
      .end(body);
  });
}

const key = (...topic) => JSON.stringify(topic);
const step = (...changes) => ({ action: { description: "a step", changes } });
const tableIn = (name) => readFileSync(join(EDITS, name), "utf8").replace(/^\uFEFF/, "");
const forget = () => readdirSync(EDITS).map((name) => rmSync(join(EDITS, name), { recursive: true }));

describe("the guards", () => {
  test("the server listens on loopback alone, under a token that is new each time", async () => {
    const other = await serve(join(scratch, STORE), { classes: CLASSES, jobs: 1 });
    const { address } = process.report
      .getReport()
      .libuv.flatMap(({ type, localEndpoint }) =>
        type === "tcp" && localEndpoint?.port === Number(new URL(other.url).port)
          ? { address: localEndpoint.ip4 ?? localEndpoint.host }
          : [],
      )[0];
    await other.close();
    expect(["127.0.0.1", "localhost"]).toContain(address);
    expect(other.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{48}$/);
    expect(new URL(other.url).search).not.toBe(new URL(server.url).search);
  });

  test("the page may not be framed, stored or fetched from, and loads nothing else", async () => {
    const { status, headers, body } = await send({ path: "/?TOKEN" });
    expect(status).toBe(200);
    expect(headers).toMatchObject({
      "x-frame-options": "DENY",
      "cache-control": "no-store",
      "referrer-policy": "same-origin",
    });
    expect(Object.keys(headers).filter((name) => /^(access-control|set-cookie)/.test(name))).toEqual([]);
    expect(body).toContain("default-src 'none'");
  });

  test.each([
    ["no token", { path: "" }],
    ["an empty token", { path: "?token=" }],
    ["a wrong token", { path: `?token=${"0".repeat(48)}` }],
    ["another host", { path: "?TOKEN", headers: { host: "example.org" } }],
    ["a host that only begins like its own", { path: "?TOKEN", headers: { host: "localhost.example.org" } }],
    ["another origin", { path: "?TOKEN", headers: { origin: "http://example.org" } }],
    ["the origin of another local port", { path: "?TOKEN", headers: { origin: "http://127.0.0.1:1" } }],
    ["the origin of a local file", { path: "?TOKEN", headers: { origin: "null" } }],
  ])("a request with %s gets no page and no answer, and changes nothing", async (_, { path, headers }) => {
    const edit = JSON.stringify(step([key("frame", "kaufen", "na", ""), null, "rejected"]));
    const answers = [
      await send({ path: `/${path}`, headers }),
      await send({ path: `/concordance${path}`, headers, method: "POST", body: '{"verb":"kaufen"}' }),
      await send({ path: `/edit${path}`, headers, method: "POST", body: edit }),
    ];
    expect(answers.map(({ status, body }) => [status, body.includes("kauf")])).toEqual(new Array(3).fill([403, false]));
    expect(existsSync(join(EDITS, "frames.tsv"))).toBe(false);
  });

  test.each(["/manifest.json", "/page.js", "/../corpus/odd.conllu", "/edits"])("%s is not served", async (path) => {
    expect((await send({ path: `${path}?TOKEN` })).status).toBe(404);
  });

  test("a large request is refused by its announced size", async () => {
    const headers = { "content-length": 3 << 20 };
    expect((await send({ path: "/edit?TOKEN", method: "POST", headers })).status).toBe(413);
  });

  test.each([
    ["too many lines", "concordance", { verb: "kaufen", sample: 1001 }],
    ["no verb", "concordance", { frame: "na" }],
    ["a file to read", "lexicon", { verb: "kaufen", corrections: CLASSES }],
    ["a plugin to load", "sketch", { verb: "kaufen", plugin: "./mine.js" }],
    ["an overlong verb", "sketch", { verb: "a".repeat(301) }],
    ["an edit of no known kind", "edit", step([key("file", "x"), null, "y"])],
    ["a verdict that is none", "edit", step([key("frame", "kaufen", "na", ""), null, "maybe"])],
  ])("a request for %s is refused", async (_, name, body) => {
    await expect(ask(server, name, body)).rejects.toThrow(/^400 /);
  });
});

describe("the commands that the page shows give its results", () => {
  const printed = (command) => {
    const { stdout, stderr, status } = sh(`${command} --format ndjson`);
    expect([status, stderr]).toEqual([0, expect.anything()]);
    return stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  };
  const RECORDS = {
    sketch: (result) => [result],
    concordance: ({ lines }) => lines,
    senses: (result) => result,
    alternations: (result) => result,
    lexicon: (result) => [expect.anything(), ...result, { end: "lexicon" }],
  };

  test.each([
    ["sketch", { verb: "überreichen" }],
    ["sketch", { verb: "kaufen", where: "file=odd*" }],
    ["lexicon", { verb: "kaufen" }],
    ["senses", { verb: "kaufen" }],
    ["alternations", { verb: "kochen" }],
    ["concordance", { verb: "kaufen", frame: "na", sample: 3, seed: 5 }],
    ["concordance", { verb: "kaufen", filler: `object=${ODD_WORD}` }],
  ])("%s %j", async (name, question) => {
    const { result, command } = await ask(server, name, question);
    expect(result.lines ?? result.rows ?? result).not.toEqual([]);
    expect(printed(command)).toEqual(RECORDS[name](result));
    expect(existsSync(join(scratch, "made"))).toBe(false);
  });

  test("the map, the dendrogram and the scores", async () => {
    const contentsOf = (html) => JSON.parse(/id="contents">(.*?)<\/script>/s.exec(html)[1]);
    const own = await startServer("-k", "9", "--seed", "4", "--gold", CLASSES);
    const { workbench, verbs, tree, gold } = contentsOf(await (await fetch(own.url)).text());
    await own.kill();
    const { map, dendrogram, gold: scores } = workbench.commands;
    expect(contentsOf(sh(`${map} && cat report.html`).stdout).verbs).toEqual(verbs.filter(({ point }) => point));
    expect(sh(dendrogram).stdout.match(/\(/g)).toHaveLength(tree.merges.length);
    const { pairF, pairFLow, pairFHigh } = JSON.parse(sh(`${scores} --format json`).stdout);
    expect(gold.scores[0]).toMatchObject({ value: pairF, interval: [pairFLow, pairFHigh] });
  });

  test("each count of an entry is the number of its sentences", async () => {
    for (const verb of ["kaufen", "freuen", "fragen"]) {
      for (const { frame, expression, count } of (await ask(server, "lexicon", { verb })).result) {
        const { result } = await ask(server, "concordance", { verb, frame, expression: expression || undefined });
        expect([verb, frame, result.matches]).toEqual([verb, frame, count]);
      }
    }
  });
});

describe("the edits", () => {
  const verdict = (verb, before, after) => [key("frame", verb, "na", ""), before, after];

  test("steps from many tabs at once are all kept, and a step on an outdated value is refused", async () => {
    forget();
    const verbs = ["kaufen", "mieten", "kochen", "backen", "braten", "prüfen"];
    await Promise.all(verbs.map((verb) => ask(server, "edit", step(verdict(verb, null, "accepted")))));
    const stale = await ask(server, "edit", step(verdict("kaufen", null, "rejected")));
    expect([stale.refused, stale.notice]).toEqual([true, expect.stringContaining("changed elsewhere")]);
    expect(rowsOf(tableIn("frames.tsv"))).toEqual(
      verbs.toSorted().map((verb) => ({ verb, frame: "na", expression: "", verdict: "accepted" })),
    );
  });

  test("a table from a spreadsheet keeps its rows and further columns, and a copy of it is left", async () => {
    forget();
    const saved = '\uFEFF# my remarks\r\nNote;Verdict;Verb;Frame\r\n"rare; see Duden";Reject;Kochen;na\r\n';
    writeFileSync(join(EDITS, "frames.tsv"), saved);
    await ask(server, "edit", step(verdict("backen", null, "accepted")));
    expect(tableIn("frames.tsv")).toBe(
      "verb\tframe\texpression\tverdict\tNote\nbacken\tna\t\taccepted\t\nkochen\tna\t\trejected\trare; see Duden\n",
    );
    expect(
      readdirSync(join(EDITS, "earlier")).map((name) => readFileSync(join(EDITS, "earlier", name), "utf8")),
    ).toEqual([saved]);
  });

  test("a spreadsheet that saves an old copy is noticed, also after further steps, and undo does not overwrite it", async () => {
    forget();
    await ask(server, "edit", step(verdict("kaufen", null, "accepted")));
    const opened = tableIn("frames.tsv");
    await ask(server, "edit", step(verdict("mieten", null, "rejected")));
    writeFileSync(join(EDITS, "frames.tsv"), opened.replace("accepted", "rejected"));
    const overwritten = [verdict("kaufen", "accepted", "rejected"), verdict("mieten", "rejected", null)];
    expect((await ask(server, "edit", step(verdict("kochen", null, "accepted")))).overwritten).toEqual(overwritten);
    const undone = [];
    for (let left = 3; left > 0; left--) undone.push((await ask(server, "edit", { action: "undo" })).refused);
    expect([undone, rowsOf(tableIn("frames.tsv"))]).toMatchObject([
      [false, false, true],
      [{ verb: "kaufen", verdict: "rejected" }],
    ]);
    expect((await ask(server, "edit", { action: "seen" })).overwritten).toEqual([]);
  });

  test("a table that cannot be read is named with its line, and is not written over", async () => {
    forget();
    const broken = "verb\tframe\tverdict\nkaufen\tna\taccepted\nmieten\tna\tperhaps\n";
    writeFileSync(join(EDITS, "frames.tsv"), broken);
    await expect(ask(server, "edit", step(verdict("kochen", null, "accepted")))).rejects.toThrow(
      /frames.tsv:3: .*"perhaps"/,
    );
    expect(tableIn("frames.tsv")).toBe(broken);
    forget();
  });

  test("every step that a killed server had confirmed is there when it starts again, and can be undone", async () => {
    const first = await startServer("--classes", CLASSES, "--edits", "killed.edits");
    const confirmed = [];
    const sending = Array.from({ length: 40 }, (_, at) =>
      ask(first, "edit", step(verdict(`verb${at}`, null, "accepted"))).then(
        () => confirmed.push(key("frame", `verb${at}`, "na", "")) === 10 && first.kill(),
        () => {},
      ),
    );
    await Promise.all(sending);
    const second = await startServer("--classes", CLASSES, "--edits", "killed.edits");
    const { edits, overwritten } = await ask(second, "edits");
    expect([Object.keys(edits), overwritten]).toEqual([expect.arrayContaining(confirmed), []]);
    expect(Object.keys((await ask(second, "edit", { action: "undo" })).edits)).toHaveLength(
      Object.keys(edits).length - 1,
    );
    await second.kill();
  });

  test("labelled uses name the senses, in the server and in the command that it shows", async () => {
    const { lines } = (await ask(server, "concordance", { verb: "stellen" })).result;
    const label = ({ left, form, right, token }, sense) => [
      key("sense", "stellen", `${left} ${form} ${right}`.trim(), `${token}`),
      null,
      sense,
    ];
    await ask(server, "edit", step(label(lines[0], "put"), label(lines.at(-1), "pose")));
    const { result, command } = await ask(server, "senses", { verb: "stellen" });
    expect(result.map(({ sense }) => sense).sort()).toEqual(["pose", "put"]);
    expect(JSON.parse(sh(`${command} --format json`).stdout)).toEqual(result);
    expect((await ask(server, "concordance", { verb: "stellen", sense: "put" })).result.lines[0].sentence).toBe(
      lines[0].sentence,
    );
  });
});

test.each([
  ["a corpus", () => serve(join(scratch, "corpus")), /found no store.*verbclass index/],
  [
    "a port in use",
    () => serve(join(scratch, STORE), { port: Number(new URL(server.url).port) }),
    /cannot listen.*--port 0/,
  ],
  [
    "edits within the store",
    () => serve(join(scratch, STORE), { edits: join(scratch, STORE, "mine") }),
    /within the store/,
  ],
  ["a file for the edits", () => serve(join(scratch, STORE), { edits: file("edits.txt", "") }), /expected a folder/],
])("serve refuses %s", async (_, attempt, message) => {
  await expect(attempt()).rejects.toThrow(message);
});
