// The views of the report, in a browser.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { SaxesParser } from "saxes";
import { count, evaluate, report } from "verbclass";
import { beforeAll, describe, expect, test } from "vitest";
import { conllu, file, ROOT, streamOf } from "../../../test/support.js";
import { CHROMIUM, lacks } from "./browsers.js";
import { inChromium, PHONE } from "./page-steps.js";

const SAMPLE = join(ROOT, "examples/de-sample.conllu");
const GOLD = join(ROOT, "examples/de-sample-classes.tsv");

describe.skipIf(lacks(CHROMIUM))("the report in a browser", () => {
  const tab = inChromium(/^(file|data|blob):/);
  const open = (path, address = "") => tab(`${pathToFileURL(path)}#${address}`);
  /** The sample's own classes, so that no test depends on the clusterer. */
  let sample;
  /** All verbs of the sample, which are more than a window holds. */
  let all;

  beforeAll(async () => {
    const counts = await count(SAMPLE, { lang: "de", jobs: 1 });
    sample = file("sample.html", (await report([GOLD, counts], { gold: GOLD })).html);
    all = file("all.html", (await report(counts, { minFrequency: 1, k: 25, gold: GOLD })).html);
  });

  /** The names in an exported figure, which must be well-formed SVG, each with the attributes that it has or inherits. */
  async function exported({ download }) {
    const { text } = await download("Export SVG");
    const [names, inherited, parser] = [new Map(), [{}], new SaxesParser()];
    parser.on("opentag", ({ name, attributes }) => inherited.push({ ...inherited.at(-1), ...attributes, name }));
    parser.on("closetag", () => inherited.pop());
    parser.on("text", (words) => inherited.at(-1).name === "text" && names.set(words, inherited.at(-1)));
    parser.write(text).close();
    expect(text).toMatch(/^<svg[^>]* xmlns="http:\/\/www.w3.org\/2000\/svg"/);
    return names;
  }

  const scrolled = ({ page }) => page.locator("main:visible .scrolling").evaluate((list) => Math.round(list.scrollTop));

  test.each(["UBERREI", "ueberreichen", "Überreichen"])("the search for %s finds überreichen", async (typed) => {
    const { keys, texts } = await open(sample);
    await keys("/", [typed], "Enter");
    await texts("aside h2").toEqual(["überreichen"]);
    await texts(":focus").toEqual(["überreichen"]);
    await texts('[aria-label="Frames"] th').toContain("subject + object + indirect object nad");
    await texts(".nearest .verb").toContain("schenken");
    await texts("aside q").toContainEqual(expect.stringMatching(/überreich.*\S\.$/));
  });

  test("the features of a class are said in words", async () => {
    const { page } = await open(sample);
    const features = await page.locator(".features > span").allTextContents();
    expect(features).toContainEqual(expect.stringMatching(/^frames: subject \+ /));
    expect(features.filter((text) => /:(Acc|Dat)|^features/.test(text))).toEqual([]);
  });

  test("two verbs stand side by side with the same rows, and Back returns to one", async () => {
    const { page, button, keys, texts } = await open(sample);
    await button("kaufen").first().click();
    await keys("c", ["helfen"], "Enter");
    await texts("aside h2").toEqual(["kaufen", "helfen"]);
    await texts('table[aria-label="Frames"]').toHaveLength(2);
    const labels = (side) => page.locator('table[aria-label="Frames"]').nth(side).locator("th").allTextContents();
    expect(await labels(0)).toEqual(await labels(1));
    await page.goBack();
    await texts("aside h2").toEqual(["kaufen"]);
  });

  test("arrow keys reach every verb, and Tab soon leaves the list", async () => {
    const { page, keys, texts } = await open(sample);
    const second = await page.locator("article").nth(1).locator(".verb").allTextContents();
    await keys("ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter");
    await texts("aside h2").toEqual([second[1]]);
    await keys(...new Array(1 + (await page.locator('article [tabindex="0"]').count()) - 2).fill("Tab"));
    await texts("aside :focus").toHaveLength(1);
    await keys("Escape");
    await texts("aside").toEqual([]);
  });

  test("the map draws the nearest verbs of a verb that is found, zooms to it, and stays there", async () => {
    const { page, button, keys, texts, until, reload } = await open(all, "view=map");
    const offCentre = async () => {
      const [dot, map] = await Promise.all(
        [".open circle", ".map"].map((one) =>
          page.locator(one).evaluate((element) => element.getBoundingClientRect().toJSON()),
        ),
      );
      return Math.hypot(dot.x + dot.width / 2 - map.x - map.width / 2, dot.y + dot.height / 2 - map.y - map.height / 2);
    };
    await keys("/", ["kochen"], "Enter");
    await texts(".neighbours path").toHaveLength(12);
    const dots = await page.locator(".map circle").count();
    await keys("+", "+", "+");
    await until(() => page.url()).toContain("4.1");
    await until(offCentre).toBeLessThan(3);
    expect(await page.locator(".map circle").count()).toBeLessThan(dots);
    await reload();
    await until(offCentre).toBeLessThan(3);
    await keys(...new Array(20).fill("ArrowLeft"));
    await until(() => page.url()).toContain("at=0.0000");
    await button("Settings").click();
    await page.goBack();
    await page.locator(".map svg").waitFor();
    expect(page.url()).toContain("at=0.0000");
  });

  test("a double click on the map opens the verb under it, although the map then moves", async () => {
    for (const place of [0, 7, 20]) {
      const { page, texts } = await open(all, "view=map");
      const name = page.locator(".map text").nth(place);
      const verb = await name.textContent();
      await name.dblclick({ delay: 60, force: true });
      await texts("aside h2").toEqual([verb]);
    }
  });

  test("an exported map has dark names without a rim, also while a verb is open", async () => {
    const names = await exported(await open(sample, "view=map&verb=kochen"));
    expect([...names.keys()]).toContain("kochen");
    for (const { fill, stroke = "none", "fill-opacity": opacity = "1" } of names.values()) {
      const [red, green, blue] = fill
        .match(/\w\w/g)
        .map((hex) => ((Number.parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4);
      const contrast = 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
      expect([contrast > 4.5, stroke, opacity]).toEqual([true, "none", "1"]);
    }
  });

  test("the dendrogram opens a branch by keyboard, which a reload keeps and Back leaves", async () => {
    const steps = await open(all, "view=dendrogram");
    const { page, keys, texts, reload } = steps;
    await texts(".tips text").toHaveLength(40);
    const branch = page.locator(".tips text", { hasText: /^[^,+]+, [^,+]+$/ }).first();
    const verbs = (await branch.textContent()).split(", ");
    await branch.press("Enter");
    await texts(".tips text").toHaveLength(2);
    await reload();
    await texts(".tips text").toHaveLength(2);
    expect([...(await exported(steps)).keys()]).toEqual(expect.arrayContaining(verbs));
    await page.goBack();
    await texts(".tips text").toHaveLength(40);
    await keys("/", [verbs[0]], "Enter");
    await texts(".tips [font-weight]").toEqual([verbs[0]]);
  });

  test("the dendrogram of every verb scrolls, by key and to the open verb, and keeps its place on a click", async () => {
    const steps = await open(all, "view=dendrogram");
    const { page, keys, texts, until } = steps;
    await page.setViewportSize({ width: 1300, height: 400 });
    const last = page.locator(".tips text").last();
    const isInView = () => last.evaluate((text) => text.getBoundingClientRect().bottom <= innerHeight + 1);
    await page.getByLabel("Rows").selectOption("Every verb");
    await texts(".tips text").toSatisfy(({ length }) => length > 40);
    expect(await isInView()).toBe(false);
    await keys("End");
    await until(isInView).toBe(true);
    const verb = await last.textContent();
    await last.click();
    await texts("aside h2").toEqual([verb]);
    expect(await isInView()).toBe(true);
    await keys("Escape");
    await page.locator("main:visible .scrolling").evaluate((list) => list.scrollTo(0, 0));
    await keys("/", [verb], "Enter");
    await until(isInView).toBe(true);
  });

  test.each(["classes", "gold"])("Back and a reload return to the place in the view %s", async (view) => {
    const steps = await open(all, `view=${view}`);
    const { page, button, until, reload } = steps;
    await page.setViewportSize({ width: 1300, height: 400 });
    const firstInView = () =>
      page
        .locator("main:visible :is(article, .division)")
        .evaluateAll((rows) => rows.findIndex((one) => one.getBoundingClientRect().top > 150));
    await page.locator("main:visible .scrolling").evaluate(
      (list) =>
        new Promise((done) => {
          list.addEventListener("scroll", () => requestAnimationFrame(done));
          list.scrollTo(0, 700);
        }),
    );
    const place = await firstInView();
    await button("Settings").click();
    await page.goBack();
    await until(firstInView).toBe(place);
    await reload();
    await until(firstInView).toBe(place);
    expect(await scrolled(steps)).toBeGreaterThan(300);
  });

  test("the gold view accounts for every gold class, and gives the interval of eval", async () => {
    const gold = file(
      "gold.tsv",
      "kaufen\tpair\nmieten\tpair\nsagen\tsplit\nlegen\tsplit\nreisen\tlone\nquuxen\tlone\nzorken\tabsent\n",
    );
    const { texts } = await open(file("gold.html", (await report(GOLD, { gold })).html), "view=gold");
    const { pairFLow, pairFHigh } = await evaluate(GOLD, { gold });
    await texts(".scores tbody tr:first-child .quiet").toEqual([
      `95%: ${pairFLow.toFixed(1)} to ${pairFHigh.toFixed(1)}`,
    ]);
    await texts(".division h3").toEqual(["split", "pair", "lone"]);
    await texts(".guide").toContainEqual(expect.stringMatching(/gold classes is here: absent/));
  });

  test("at a phone's width each view and every tab can be seen beside an open verb, and the map pinches", async () => {
    const { page, button, until } = await open(all, "verb=kochen");
    await page.setViewportSize(PHONE);
    for (const name of ["Classes", "Dendrogram", "Gold standard", "Settings", "Map"]) {
      const { x, width } = await button(name).boundingBox();
      expect([x >= 0, x + width <= PHONE.width]).toEqual([true, true]);
      await button(name).click();
      const [view, panel] = await Promise.all(["main:visible", "aside"].map((one) => page.locator(one).boundingBox()));
      expect([view.height > 250, view.y + view.height <= panel.y + 1]).toEqual([true, true]);
      expect(
        await page.evaluate(() =>
          [...document.querySelectorAll("html, .scrolling")].some((one) => one.scrollWidth > one.clientWidth),
        ),
      ).toBe(false);
    }
    const session = await page.context().newCDPSession(page);
    const { y, height } = await page.locator(".map").boundingBox();
    const touch = (type, apart) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: apart ? [-1, 1].map((side, id) => ({ id, x: 187 + side * apart, y: y + height / 2 })) : [],
      });
    await touch("touchStart", 40);
    for (const apart of [60, 90, 120]) await touch("touchMove", apart);
    await touch("touchEnd");
    await until(() => Number(new URLSearchParams(page.url()).get("at")?.split(",")[2])).toBeCloseTo(3, 1);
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
    const steps = await open(file("markup.html", html), new URLSearchParams({ verb: markup }));
    const { page, button, keys, texts, download } = steps;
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
    expect([...(await exported(steps)).keys()]).toContain(markup);
    expect(await page.locator("b").count()).toBe(0);
  });

  test("classes alone say what is missing, and the settings name the input", async () => {
    const { texts } = await open(file("alone.html", (await report(GOLD)).html), "verb=kaufen&view=settings");
    await texts("nav button").toEqual(["Classes", "Settings"]);
    await texts("aside code").toEqual(["verbclass report CLASSES COUNTS"]);
    await texts("dd").toContain("de-sample-classes.tsv");
  });
});
