// Correcting classes in the report, in a browser.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { classificationOf, count, evaluate, load, report, run } from "verbclass";
import { beforeAll, describe, expect, test } from "vitest";
import { file, ROOT, rowsOf, scratch } from "../../../test/support.js";
import { CHROMIUM, lacks, onPath } from "./browsers.js";
import { inChromium, row } from "./page-steps.js";

const SAMPLE = join(ROOT, "examples/de-sample.conllu");
const GOLD = join(ROOT, "examples/de-sample-classes.tsv");
const OFFICE = onPath("soffice", "libreoffice");

const TRADE = `verb	class
überliefern	Überlieferung
berichten	Überlieferung
liefern	Versand
schicken	Versand
handeln	Handelswege
reisen	Handelswege
geben	Gabe
geben	Versand
schenken	Gabe
`;

describe.skipIf(lacks(CHROMIUM))("corrections in the report", () => {
  const tab = inChromium(/^(file|data|blob):/);
  const open = (path, address = "") => tab(`${pathToFileURL(path)}#${address}`);
  const find = (verb) => ["/", [verb], "Enter"];
  const moveTo = (name) => ["m", [name], "Enter"];
  let counts;
  let sample;
  let trade;

  beforeAll(async () => {
    counts = await count(SAMPLE, { lang: "de", jobs: 1 });
    sample = file("sample.html", (await report([GOLD, counts], { gold: GOLD })).html);
    trade = file("trade.html", (await report(file("trade.tsv", TRADE))).html);
  });

  test("they survive a reload, and their table is read by eval, --start and report", async () => {
    const { keys, texts, download, reload } = await open(sample);
    await keys(...find("mieten"), "r", ['Kauf, "groß"'], "Enter", "2", ...moveTo("leihen"));
    await keys(...find("sagen"), ...moveTo("speech"));
    await reload();
    await texts(`${row("handing-over")} .moved`).toEqual(["mieten"]);
    await texts(`${row("speech")} .verb`).toEqual(["sagen"]);
    await texts(`${row("Kauf, ")} [aria-pressed="true"]`).toEqual(["~"]);

    const { path, text } = await download("Download table");
    expect(rowsOf(text).find(({ verb }) => verb === "kaufen").judgement).toBe("more or less");
    const intended = readFileSync(GOLD, "utf8")
      .replace("mieten\tbuying", "mieten\thanding-over")
      .replace("sagen\tstating", "sagen\tspeech");
    expect((await evaluate(path, { gold: file("intended.tsv", intended) })).pairF).toBe(100);
    const { members } = await run(counts, { verbs: path, start: path, method: ["kmeans"] });
    expect(members.find(({ verb }) => verb === "kaufen").class).toBe('Kauf, "groß"');
    expect(await evaluate(path, { judgements: path })).toMatchObject({ judgedClasses: 1, moreOrLessClasses: 1 });

    const next = await open(file("corrected.html", (await report(path)).html));
    await next.texts(`${row("Kauf, ")} [aria-pressed="true"]`).toEqual(["~"]);
  });

  test("after a reload Ctrl+Z undoes the last step alone, and Ctrl+Shift+Z does it again", async () => {
    const { keys, texts, reload } = await open(sample);
    await keys(...find("mieten"), ...moveTo("leihen"), ...find("sagen"), ...moveTo("fragen"));
    await reload();
    await keys("Control+z");
    await texts(".moved").toEqual(["mieten"]);
    await keys("Control+Shift+Z");
    await texts(".moved").toHaveLength(2);
  });

  test("two reports of the same classes keep their own corrections, and discarding can be undone", async () => {
    const first = await open(sample);
    await first.keys(...find("mieten"), ...moveTo("leihen"));
    const second = await open(file("copy.html", readFileSync(sample)));
    await second.texts('[role="alert"]').toEqual([expect.stringContaining("sample.html")]);
    await second.texts(".moved").toEqual([]);
    await second.button("Copy them here").click();
    await second.texts(".moved").toEqual(["mieten"]);
    await second.button("Settings").click();
    await second.button("Discard 1 correction").click();
    await second.button("Classes").click();
    await second.reload();
    await second.texts(".moved").toEqual([]);
    await first.reload();
    await first.texts(".moved").toEqual(["mieten"]);
    await second.button("Undo").click();
    await second.texts(".moved").toEqual(["mieten"]);
  });

  test("two tabs of one report add to each other's corrections", async () => {
    const [first, second] = [await open(sample), await open(sample)];
    await first.keys(...find("mieten"), ...moveTo("leihen"));
    await second.texts(".moved").toEqual(["mieten"]);
    await second.keys(...find("sagen"), ...moveTo("fragen"));
    await first.texts(".moved").toHaveLength(2);
  });

  test("those that a report of release 0.1.0 kept in the browser open, and can be carried on", async () => {
    // Release 0.1.0 wrote this for `verbclass report examples/de-sample-classes.tsv`. Never write it again.
    const kept = JSON.parse(readFileSync(new URL("fixtures/report-storage-0.1.0.json", import.meta.url), "utf8"));
    const { page, keys, texts, download, reload } = await open(sample);
    await page.evaluate((items) => Object.assign(localStorage, items) && undefined, kept);
    await reload();
    await keys(...find("betonen"), ...moveTo("speech"));
    await reload();
    await texts(`${row("Kauf")} [aria-pressed="true"]`).toEqual(["~"]);
    const rows = new Map(rowsOf((await download("Download table")).text).map((one) => [one.verb, one.class]));
    expect(["kaufen", "mieten", "sagen", "betonen", "kochen", "backen"].map((verb) => rows.get(verb))).toEqual([
      "Kauf",
      "handing-over",
      "speech",
      "speech",
      "",
      "cooking",
    ]);
    expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(kept);
  });

  test.each([
    ["schenken", "liefern", "Versand"],
    ["schicken", "liefern", "Versand"],
    ["schenken", "ueberliefern", "Überlieferung"],
    ["schenken", "Handel", "Handel"],
    ["schenken", "Handeln", "Handeln"],
    ["schenken", "handelswege", "Handelswege"],
  ])("moving %s to what is typed as %s puts it in %s, and list and focus follow", async (verb, typed, title) => {
    const { page, keys, texts, until } = await open(trade);
    await page.setViewportSize({ width: 1300, height: 230 });
    await keys(...find(verb), ...moveTo(typed));
    await texts("article:focus-within h2").toEqual([title]);
    await texts(":focus").toEqual([verb]);
    await until(() =>
      page
        .locator(":focus")
        .evaluate((one) => one.getBoundingClientRect())
        .then(({ top, bottom }) => top > 80 && bottom <= 230),
    ).toBe(true);
  });

  test.each([
    ["Gabe", "Versand"],
    ["Versand", "Gabe"],
  ])("a verb of two classes that is opened in %s leaves that one", async (from, other) => {
    const { page, button, keys, texts, reload } = await open(trade);
    await button("geben", page.locator(row(from))).click();
    await reload();
    await keys(...moveTo("reisen"));
    await texts('article:has(.verb:text-is("geben")) h2').toSatisfy(
      (titles) => `${titles.toSorted()}` === `${[other, "Handelswege"].sort()}`,
    );
  });

  test("a class refuses an empty name, and offers to merge with the class whose name it is given", async () => {
    const { button, keys, texts } = await open(trade);
    for (const name of [" ", "-"]) {
      await keys(...find("reisen"), "r", [name], "Enter");
      await texts('article [role="alert"]').toHaveLength(1);
      await keys("Escape");
    }
    await keys("r", ["versand."], "Enter");
    await texts('article [role="alert"]').toEqual([expect.stringContaining("Another class")]);
    expect(await button("Undo").isDisabled()).toBe(true);
    await button("Merge the two").click();
    await texts("article h2").toEqual(["Überlieferung", "Versand", "Gabe"]);
    await texts(`${row("Versand")} .moved`).toEqual(["handeln", "reisen"]);
  });

  test("a numbered class cannot be given the label of another, and keeps its number until it is named", async () => {
    const { page, keys, texts, download } = await open(
      file("numbered.html", (await report(file("numbered.tsv", "kaufen\t1\nmieten\t1\nsagen\t2\nfragen\t2\n"))).html),
    );
    await keys(...find("sagen"), "r", ["kaufen, mieten"], "Enter");
    await texts('article [role="alert"]').toHaveLength(1);
    await keys("Escape", "1", ...moveTo("kaufen"));
    await page.locator(".moved").waitFor();
    const rows = rowsOf((await download("Download table")).text).map(
      (one) => `${one.verb} ${one.class} ${one.judgement}`,
    );
    expect(rows).toEqual(["kaufen 1 ", "mieten 1 ", "sagen 1 ", "fragen 2 coherent"]);
  });

  test("a class suggests the verb that it has lost, and takes it with one click", async () => {
    const { page, keys, texts } = await open(sample);
    await keys(...find("zubereiten"), ...moveTo("sagen"));
    await page.locator(`${row("cooking")} [aria-label="Add zubereiten"]`).click();
    await texts(`${row("cooking")} .verb`).toContain("zubereiten");
    await texts(".moved").toEqual([]);
  });

  test("a verb can be dragged to a class, the gold view follows, and Undo takes it back", async () => {
    const { page, button, texts } = await open(sample);
    const [from, to] = await page.locator("article h2").allTextContents();
    await page.locator("article .verb").first().dragTo(page.locator("article").nth(1));
    await texts("article:focus-within h2").toEqual([to]);
    await button("Gold standard").click();
    await texts('[aria-label="Split"] h3').toEqual([from]);
    await texts('[aria-label="Merged"] h3').toEqual([to]);
    await button("Undo").click();
    await texts('[aria-label="Kept together"] h3').toHaveLength(10);
  });

  test("a browser that keeps nothing still takes corrections, and says so", async () => {
    const { page, keys, texts } = await open(sample);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error("the storage is full");
      };
    });
    await keys("ArrowDown", "1");
    await texts('[aria-pressed="true"]').toEqual(["✓"]);
    await texts('[role="alert"]').toEqual([expect.stringContaining("download the table")]);
    await keys("u");
    await texts('[role="alert"]').toEqual([]);
  });

  test.skipIf(lacks(OFFICE))(
    "the downloaded table comes back whole from LibreOffice",
    async () => {
      const { keys, download } = await open(trade);
      await keys(
        ...find("liefern"),
        "r",
        ["=SUMME(1;2)"],
        "Enter",
        "1",
        ...find("reisen"),
        "r",
        ['Wege, "weit"; größer'],
        "Enter",
        "3",
      );
      const { path } = await download("Download table");
      const convert = (source, ...flags) =>
        execFileSync(
          OFFICE,
          [`-env:UserInstallation=${pathToFileURL(join(scratch, "office"))}`, "--headless", ...flags, source],
          { cwd: scratch, stdio: "ignore" },
        );
      // The numbers are the codes of the separator, the quotation mark and UTF-8.
      convert(path, "--infilter=CSV:9,34,76", "--convert-to", "ods");
      convert("classes.ods", "--convert-to", "csv:Text - txt - csv (StarCalc):59,34,76");
      const saved = join(scratch, "classes.csv");
      const classes = classificationOf(await load(saved, ["classes"]));
      expect(classes).toEqual(classificationOf(await load(path, ["classes"])));
      expect([classes.get("geben"), classes.get("reisen")]).toEqual([
        ["Gabe", "=SUMME(1;2)"],
        ['Wege, "weit"; größer'],
      ]);
      expect(await evaluate(saved, { judgements: saved })).toEqual(await evaluate(path, { judgements: path }));
    },
    300_000,
  );
});
