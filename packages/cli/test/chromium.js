import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const folders = (process.env.PATH ?? "").split(delimiter);
const executablePath =
  process.env.CHROMIUM ||
  NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));

/** Without a browser its tests are skipped, except in CI, where they fail. */
export const NO_BROWSER = !executablePath && process.env.CI !== "true";

export async function launchChromium() {
  if (!executablePath) throw new Error("Chromium was not found. Put it on PATH, or its path in CHROMIUM");
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
