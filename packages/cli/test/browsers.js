// Starts the browsers that are installed. None is downloaded, and none makes connections of its own.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const folders = (process.env.PATH ?? "").split(delimiter);

/** The path of the first of these programs that is on PATH. */
export function onPath(...names) {
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** Without a program its tests are skipped, except in CI, where they fail. */
export const lacks = (path) => !path && process.env.CI !== "true";

export const CHROMIUM = process.env.CHROMIUM || onPath("chromium", "chromium-browser", "google-chrome");
export const FIREFOX = process.env.FIREFOX || onPath("firefox-esr", "firefox");

export async function launchChromium() {
  if (!CHROMIUM) throw new Error("Chromium was not found. Put it on PATH, or its path in CHROMIUM");
  const { chromium } = await import("playwright-core");
  const quiet = ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic", ...quiet] });
}

/** Playwright drives only its own build of Firefox, so Puppeteer drives the installed one, by WebDriver BiDi. */
export async function launchFirefox() {
  if (!FIREFOX) throw new Error("Firefox was not found. Put it on PATH, or its path in FIREFOX");
  const { launch } = await import("puppeteer-core");
  // Without a resolver Firefox reaches no host that it knows by name.
  const extraPrefsFirefox = {
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
  };
  return launch({ browser: "firefox", executablePath: FIREFOX, extraPrefsFirefox, timeout: 120_000 });
}
