// The workbench in a browser, on a server that each test starts.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { conllu, rowsOf, scratch, sh } from "../../../test/support.js";
import { CHROMIUM, FIREFOX, lacks, launchFirefox } from "./browsers.js";
import { inChromium, PATIENT, PHONE, row } from "./page-steps.js";
import { CLASSES, indexSample, STORE, startServer } from "./served.js";

const MARKUP = "<img/src=x/onerror=alert(1)>&amp</q>";

beforeAll(() => {
  const odd =
    "Er er PRON PPER Case=Nom 2 nsubj; feilscht feilschen VERB VVFIN VerbForm=Fin 0 root; ODD ODD NOUN NN Case=Acc 2 obj";
  indexSample(STORE, conllu(odd).replaceAll("ODD", MARKUP));
});

const tableIn = (path) => readFileSync(join(scratch, path), "utf8").replace(/^\uFEFF/, "");
const tsvOf = (command) => rowsOf(sh(`${command} --format tsv`).stdout);
const classIn = (rows, verb) => rows.find((one) => one.verb === verb).class;
const find = (verb) => ["/", [verb], "Enter"];

describe.skipIf(lacks(CHROMIUM))("the workbench in Chromium", () => {
  const tab = inChromium(/^(http:\/\/127\.0\.0\.1:|data:|blob:)/);
  let shared;
  beforeAll(async () => {
    shared = await startServer("--classes", CLASSES, "--edits", "shared.edits");
  });

  test("from a verb to its sentences; a class and an entry are corrected, and outlive the server and the index", async () => {
    const flags = ["-k", "10", "--edits", "main.edits"];
    const server = await startServer(...flags);
    const { page, button, keys, texts, visit } = await tab(server.url);
    await keys(...find("kaufen"));
    const link = page.locator('[aria-label="Frames"] a').first();
    const count = Number(await link.textContent());
    await link.click();
    await texts(".line").toHaveLength(count);
    await texts(".line mark").toSatisfy((forms) => forms.every((form) => /kauf/i.test(form)));
    const chosen = (await page.locator(".line q").last().textContent()).trim();
    await button("Accept an example", page.locator(".line").last()).click();
    await button("Entry").click();
    await texts(".example.accepted q").toEqual([chosen]);

    await keys(...find("kochen"));
    await texts("aside .command code").toEqual([expect.stringContaining("--verb kochen")]);
    const frame = await page.locator(".row .code").first().textContent();
    await button(`Reject kochen ${frame}`).click();
    await button("Classes").click();
    await keys("m", ["sagen"], "Enter", "r", ["Rede"], "Enter", "1");
    await texts(".count").toEqual(["5 corrections, saved"]);
    const runs = await page.locator("main:visible .command code").textContent();
    await server.kill();

    expect(rowsOf(tableIn("main.edits/classes.tsv"))).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ verb: "kochen", class: "Rede" }),
        expect.objectContaining({ class: "Rede", judgement: "coherent" }),
      ]),
    );
    indexSample("new.store");
    for (const rows of [tsvOf(runs), tsvOf("verbclass run new.store -k 4 --edits main.edits")]) {
      expect([classIn(rows, "kochen"), classIn(rows, "sagen")]).toEqual(["Rede", "Rede"]);
    }
    const entries = JSON.parse(sh("verbclass lexicon new.store --edits main.edits --format json").stdout);
    expect(entries.filter((one) => one.verb === "kochen").map((one) => one.frame)).not.toContain(frame);
    expect(entries.find((one) => one.verb === "kaufen").examples[0]).toMatchObject({
      text: chosen,
      verdict: "accepted",
    });

    const again = await startServer(...flags);
    await visit(`${again.url}#verb=kochen&tab=entry`);
    await texts(`${row("Rede")} .moved`).toEqual(["kochen"]);
    await texts(".row.rejected .code").toEqual([frame]);
    await button("Undo").click();
    await texts(`${row("Rede")} [aria-pressed="true"]`).toEqual([]);
    await again.kill();
    await keys(...find("sagen"), "2");
    await texts('[role="alert"]').toContainEqual(expect.stringMatching(/^Not saved.*does not answer/));
    await texts(`${row("Rede")} [aria-pressed="true"]`).toEqual([]);
  }, 300_000);

  test("a second tab follows the first, and a spreadsheet that saves over a correction is noticed", async () => {
    const [first, second] = [await tab(shared.url), await tab(shared.url)];
    await first.keys(...find("mieten"), "m", ["leihen"], "Enter");
    await second.texts(".moved").toEqual(["mieten"]);
    const opened = tableIn("shared.edits/classes.tsv");
    await second.keys(...find("sagen"), "m", ["leihen"], "Enter");
    await first.texts(".moved").toEqual(["mieten", "sagen"]);
    writeFileSync(join(scratch, "shared.edits/classes.tsv"), `${opened}backen\thanding-over\t\n`);
    await first.texts('[role="alert"]').toEqual([expect.stringContaining("sagen (handing-over → removed)")]);
    await first.button("Restore mine").click();
    await second.texts(".moved").toEqual(["mieten", "sagen", "backen"]);
    await first.texts('[role="alert"]').toEqual([]);
    const rows = tsvOf(await first.page.locator("main:visible .command code").textContent());
    const shown = rowsOf((await first.download("Download table")).text);
    expect(rows.map((one) => [one.verb, one.class])).toEqual(shown.map((one) => [one.verb, one.class]));
  });

  test("a verb that the classes lack can be looked up and added, and its sentences stay text", async () => {
    const { page, keys, texts, button } = await tab(shared.url);
    await keys(...find("feilschen"));
    await page.locator(".figures a").first().click();
    await texts(".line q").toEqual([`Er feilscht ${MARKUP}`]);
    await keys("m", ["kaufen"], "Enter");
    await button("Classes").click();
    await texts(`${row("buying")} .moved`).toEqual(["feilschen"]);
    expect(await page.locator("img").count()).toBe(0);
  });

  test("two subcorpora stand side by side under one address, and their counts lead to their own sentences", async () => {
    const { page, keys, texts, reload } = await tab(`${shared.url}#verb=kaufen`);
    await page.locator("#where").focus();
    await keys(["even"], "Enter", "c", ["file=odd*"], "Enter");
    await reload();
    await texts("aside .command code").toEqual([
      expect.stringMatching(/--where file=even.conllu/),
      expect.stringMatching(/--where 'file=odd\*'/),
    ]);
    const link = page.locator(".figures").last().locator("a").first();
    const count = Number.parseInt(await link.textContent(), 10);
    await link.click();
    await texts(".line").toHaveLength(count);
    await texts("main:visible .command code").toEqual([expect.stringContaining("file=odd*")]);
  });

  test("the senses follow the uses that are labelled", async () => {
    const { page, texts } = await tab(`${shared.url}#verb=stellen&tab=senses`);
    await page.getByText("Label more sentences").click();
    for (const [place, name] of ["put", "pose"].entries()) {
      await page.locator(".line input").nth(place).fill(name);
      await page.keyboard.press("Enter");
    }
    await texts("aside .row h4").toSatisfy(
      (titles) => `${titles.map((title) => title.split(" ")[0]).sort()}` === "pose,put",
    );
  });

  test("at a phone's width nothing of a verb sticks out, and a count shows its sentences above it", async () => {
    const { page, button, texts, until } = await tab(`${shared.url}#verb=kochen&with=backen&sheet=full`);
    await page.setViewportSize(PHONE);
    for (const name of ["Entry", "Senses", "Alternations", "Sketch"]) {
      await button(name).click();
      await texts("aside .command code").toContainEqual(
        expect.stringContaining(name === "Entry" ? "lexicon" : name.toLowerCase()),
      );
      await until(() =>
        page.evaluate(() =>
          [...document.querySelectorAll("html, aside, .scrolling")].some((one) => one.scrollWidth > one.clientWidth),
        ),
      ).toBe(false);
    }
    await page.locator(".figures a").first().click();
    await page.locator(".line").first().click();
  });
});

test.skipIf(lacks(FIREFOX))(
  "in Firefox a verb leads to its sentences, and corrections reach the tables",
  async () => {
    const server = await startServer("--classes", CLASSES, "--edits", "firefox.edits");
    const browser = await launchFirefox();
    try {
      const page = await browser.newPage();
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.setDefaultTimeout(PATIENT.timeout);
      const texts = (selector) =>
        expect.poll(() => page.$$eval(selector, (all) => all.map((one) => one.textContent)), PATIENT);
      const click = (selector) => page.locator(selector).click();
      async function enter(field, text) {
        await click(field);
        await page.keyboard.type(text);
        await page.keyboard.press("Enter");
      }
      await page.setViewport({ width: 1300, height: 900 });
      await page.goto(server.url);
      await enter("#search", "ueberreichen");
      await click('[aria-label="Frames"] a');
      await texts(".line mark").toContainEqual(expect.stringContaining("überreich"));
      await click("aside nav button:nth-child(2)");
      await click('[aria-label^="Reject überreichen"]');
      await enter("#move", "kaufen");
      await texts(".count").toEqual(["2 corrections, saved"]);
      await page.reload();
      await texts(".row.rejected").toHaveLength(1);
      await click("header nav button:nth-child(3)");
      await texts(".neighbours path").toHaveLength(12);
      expect(classIn(rowsOf(tableIn("firefox.edits/classes.tsv")), "überreichen")).toBe("buying");
      expect([rowsOf(tableIn("firefox.edits/frames.tsv")), faults]).toMatchObject([
        [{ verb: "überreichen", verdict: "rejected" }],
        [],
      ]);
    } finally {
      await browser.close();
    }
  },
  300_000,
);
