// What the tests of the page do in Chromium. Every check waits for its condition, so a busy machine only slows it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { scratch } from "../../../test/support.js";
import { launchChromium } from "./browsers.js";

export const PATIENT = { timeout: 40_000 };
export const PHONE = { width: 375, height: 700 };

/** The selector of the row of a class. */
export const row = (name) => `article:has(h2:has-text("${name}"))`;

export function stepsOn(page) {
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  return {
    page,
    button,
    texts: (selector) => expect.poll(() => page.locator(selector).allTextContents(), PATIENT),
    until: (read) => expect.poll(read, PATIENT),
    /** Presses each key, or types it if it is given in a list. */
    async keys(...strokes) {
      for (const stroke of strokes) {
        await (Array.isArray(stroke) ? page.keyboard.insertText(stroke[0]) : page.keyboard.press(stroke));
      }
    },
    async visit(address) {
      await page.goto("about:blank");
      await page.goto(address);
      await page.locator("header").waitFor();
    },
    async reload() {
      await page.reload();
      await page.locator("header").waitFor();
    },
    async download(name) {
      const [made] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      const path = join(scratch, made.suggestedFilename());
      await made.saveAs(path);
      return { path, text: readFileSync(path, "utf8").replace(/^\uFEFF/, "") };
    },
  };
}

/**
 * Gives each test of a suite a browser with empty storage. A test fails if its page throws, or asks for an address that
 * `allowed` does not match.
 * @returns The function that opens a tab.
 */
export function inChromium(allowed) {
  let browser;
  let context;
  const faults = [];
  beforeAll(async () => {
    browser = await launchChromium();
  });
  beforeEach(async () => {
    context = await browser.newContext({ viewport: { width: 1300, height: 900 }, hasTouch: true });
    context.setDefaultTimeout(PATIENT.timeout);
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => allowed.test(request.url()) || faults.push(request.url()));
  });
  afterEach(async () => {
    await context.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());
  return async (address) => {
    const steps = stepsOn(await context.newPage());
    await steps.visit(address);
    return steps;
  };
}
