import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { SaxesParser } from "saxes";
import { count, evaluate, report, run } from "verbclass";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { conllu, file, ROOT, rowsOf, scratch, streamOf } from "../../../test/support.js";
import { launchChromium, NO_BROWSER } from "./chromium.js";

const SAMPLE = join(ROOT, "examples/de-sample.conllu");
const GOLD = join(ROOT, "examples/de-sample-classes.tsv");
const PATIENT = { timeout: 20_000 };

describe.skipIf(NO_BROWSER)("the report in a browser", () => {
  let browser;
  let page;
  let counts;
  /** The sample's own classes, so that no test depends on the clusterer. */
  let sample;
  const faults = [];

  beforeAll(async () => {
    counts = await count(SAMPLE, { lang: "de", jobs: 1 });
    sample = file("sample.html", (await report([GOLD, counts], { gold: GOLD })).html);
    browser = await launchChromium();
    page = await browser.newPage({ offline: true, viewport: { width: 1300, height: 900 } });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
  });
  afterEach(async () => {
    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  const open = (path, address = "") => page.goto(`${pathToFileURL(path)}#${address}`);
  const texts = (selector) => expect.poll(() => page.locator(selector).allTextContents(), PATIENT);
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  const row = (name) => `article:has(h2:has-text("${name}"))`;

  /** Presses each key, or types it if it is given in a list. */
  async function keys(...strokes) {
    for (const stroke of strokes) {
      await (Array.isArray(stroke) ? page.keyboard.insertText(stroke[0]) : page.keyboard.press(stroke));
    }
  }

  async function download(name) {
    const [made] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
    const path = join(scratch, made.suggestedFilename());
    await made.saveAs(path);
    return { path, text: readFileSync(path, "utf8").replace(/^\uFEFF/, "") };
  }

  /** The texts of an exported figure, which must be well-formed SVG. */
  async function exportedTexts() {
    const { text } = await download("Export SVG");
    const found = [];
    const parser = new SaxesParser();
    parser.on("text", (words) => found.push(words));
    parser.write(text).close();
    expect(text).toMatch(/^<svg[^>]* xmlns="http:\/\/www.w3.org\/2000\/svg"/);
    return found;
  }

  test("search finds a verb without its accents, and shows its charts, nearest verbs and sentences", async () => {
    await open(sample);
    await keys("/", ["UBERREI"], "Enter");
    await texts("aside h2").toEqual(["überreichen"]);
    await texts(":focus").toEqual(["überreichen"]);
    await texts('svg[aria-label="Frames"] text').toContainEqual(expect.stringMatching(/^nad/));
    await texts(".nearest .verb").toContain("schenken");
    await texts("aside q").toContainEqual(expect.stringMatching(/überreich.*\S\.$/));
  });

  test("two verbs stand side by side with the same rows, and Back returns to one", async () => {
    await open(sample);
    await button("kaufen").click();
    await keys("c", ["helfen"], "Enter");
    await texts("aside h2").toEqual(["kaufen", "helfen"]);
    await texts('svg[aria-label="Frames"]').toHaveLength(2);
    const labels = (side) => page.locator('svg[aria-label="Frames"]').nth(side).locator("g").first().textContent();
    expect(await labels(0)).toBe(await labels(1));
    await page.goBack();
    await texts("aside h2").toEqual(["kaufen"]);
  });

  test("arrow keys reach every verb, and Tab soon leaves the list", async () => {
    await open(sample);
    const second = await page.locator("article").nth(1).locator(".verb").allTextContents();
    await keys("ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter");
    await texts("aside h2").toEqual([second[1]]);
    await keys("Tab", "Tab", "Tab", "Tab");
    await texts("aside :focus").toHaveLength(1);
    await keys("Escape");
    await texts("aside").toEqual([]);
  });

  test("corrections by keyboard survive a reload, and their table is read by eval, --start and report", async () => {
    await open(sample);
    await keys("/", ["mieten"], "Enter", "r", ['Kauf, "groß"'], "Enter", "2", "m", ["leihen"], "Enter");
    await texts("article:focus h2").toEqual(['Kauf, "groß"']);
    await keys("/", ["sagen"], "Enter", "m", ["speech"], "Enter");
    await page.reload();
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

    await open(file("corrected.html", (await report(path)).html));
    await texts(`${row("Kauf, ")} [aria-pressed="true"]`).toEqual(["~"]);
  });

  test("a verb can be dragged to a class, the gold view follows, and Undo takes it back", async () => {
    await open(sample);
    const [from, to] = await page.locator("article h2").allTextContents();
    await page.locator("article .verb").first().dragTo(page.locator("article").nth(1));
    await button("Gold standard").click();
    await texts('[aria-label="Split"] h3').toEqual([from]);
    await texts('[aria-label="Merged"] h3').toEqual([to]);
    await texts(".scores tbody tr:first-child td").toEqual([
      "100.00",
      (await evaluate(GOLD, { gold: GOLD })).baselinePairF.toFixed(2),
      expect.anything(),
      "100.00",
    ]);
    await button("Undo").click();
    await texts('[aria-label="Kept together"] h3').toHaveLength(10);
  });

  test("a class cannot take the name of another", async () => {
    await open(sample);
    await keys("/", ["kaufen"], "Enter", "r", ["Stating"], "Enter", "Tab");
    await texts(`${row("buying")} .verb`).toHaveLength(4);
    expect(await button("Undo").isDisabled()).toBe(true);
  });

  test("a browser that keeps nothing still takes corrections, and says so", async () => {
    await open(sample);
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

  test("the map zooms, opens a verb, and exports as SVG", async () => {
    await open(sample, "view=map");
    await texts(".map circle").toHaveLength(40);
    const [name] = await page.locator(".map text").allTextContents();
    expect(await exportedTexts()).toContain(name);
    await page.locator(".map text").first().click();
    await texts("aside h2").toEqual([name]);
    await keys("+", "+", "+");
    await texts(".map circle").toSatisfy(({ length }) => length < 40);
  });

  test("the dendrogram opens a branch by keyboard, and exports as SVG", async () => {
    const { html } = await report(counts, { minFrequency: 1, k: 10 });
    await open(file("all.html", html), "view=dendrogram");
    await texts(".tips text").toHaveLength(40);
    const branch = page.locator(".tips text", { hasText: /^[^,+]+, [^,+]+$/ }).first();
    const verbs = (await branch.textContent()).split(", ");
    await branch.press("Enter");
    await texts(".tips text").toHaveLength(2);
    expect(await exportedTexts()).toEqual(expect.arrayContaining(verbs));
    await keys("/", [verbs[0]], "Enter");
    await texts(".tips [font-weight]").toEqual([verbs[0]]);
  });

  test("corpus text stays text in the page, in figures and in the table", async () => {
    const markup = "</script><!--<b>fett</b>&amp;";
    const verbs = [markup, "=1+1", "@sum", "__proto__", "constructor", "steuer\u0001zeichen"];
    const plain = ["lachen", "weinen", "singen", "gehen", "laufen", "rufen"];
    const sentences = plain.map(
      (verb) => `WORD WORD NOUN NN Case=Nom 2 nsubj; ${verb} ${verb} VERB VVFIN VerbForm=Fin 0 root`,
    );
    const counted = await count(streamOf(conllu(...sentences).replaceAll("WORD", markup)), { lang: "de", jobs: 1 });
    const odd = counted.renamed(new Map(plain.map((verb, at) => [verb, verbs[at]])));
    const { html } = await report(odd, { preset: "d1", repair: "none", k: 1 });
    await open(file("markup.html", html), new URLSearchParams({ verb: markup }));
    await texts("article .verb").toEqual(expect.arrayContaining(verbs));
    await texts("aside q").toEqual([`${markup} lachen`]);
    await page.locator("article h2 button").click();
    await keys(["=A1"], "Enter");
    const { path, text } = await download("Download table");
    expect(text).not.toMatch(/(^|\t)"?[=+@-]/m);
    const { members } = (await report(path)).classes;
    expect(members.map(({ verb }) => verb).sort()).toEqual(verbs.toSorted());
    expect(members[0].class).toBe("=A1");
    await button("Dendrogram").click();
    expect(await exportedTexts()).toContain(markup);
    expect(await page.locator("b").count()).toBe(0);
  });

  test("classes alone say what is missing, and the settings name the input", async () => {
    await open(file("alone.html", (await report(GOLD)).html), "verb=kaufen&view=settings");
    await texts("nav button").toEqual(["Classes", "Settings"]);
    await texts("aside code").toEqual(["verbclass report CLASSES COUNTS"]);
    await texts("dd").toContain("de-sample-classes.tsv");
  });
});
