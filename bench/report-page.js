// Times a report in Chromium: node bench/report-page.js REPORT.html…
// Each step is timed until the frame after it is drawn, by the clock and in processor time of the page's main thread.
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../packages/cli/test/browsers.js";

const click = (selector) => (page) => page.locator(selector).first().dispatchEvent("click");

/** A name, what to do, and what then appears. */
const steps = (path) => [
  ["open the file", (page) => page.goto(pathToFileURL(path).href), "article .verb"],
  ["open a verb", click("article .verb"), "aside table"],
  ["judge a class", click(".judge button"), '[aria-pressed="true"]'],
  ["search", (page) => page.locator("#search").fill("e"), "#search-0"],
  ["show the map", click("nav button:nth-child(2)"), ".map svg"],
  ["show the dendrogram", click("nav button:nth-child(3)"), ".tips text"],
  [
    "with every verb",
    (page) => page.locator('[aria-label="Rows"]').selectOption("Every verb"),
    ".tips text:nth-child(41)",
  ],
];

const browser = await launchChromium();
for (const path of process.argv.slice(2)) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 820 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const busy = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  console.log(`${path}: ${(statSync(path).size / 1e6).toFixed(1)} MB`);
  for (const [name, act, result] of steps(path)) {
    const [start, before] = [performance.now(), await busy()];
    await act(page);
    await page.evaluate(async (selector) => {
      const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const deadline = performance.now() + 60_000;
      do await frame();
      while (!document.querySelector(selector) && performance.now() < deadline);
      if (!document.querySelector(selector)) throw new Error(`${selector} did not appear`);
    }, result);
    const [clock, processor] = [(performance.now() - start) / 1000, (await busy()) - before];
    console.log(`  ${name.padEnd(20)} ${clock.toFixed(2)} s, processor ${processor.toFixed(2)} s`);
  }
  await page.close();
}
await browser.close();
