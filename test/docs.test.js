import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { REFERENCE, reference } from "../scripts/reference.js";
import { ROOT, scratch, sh } from "./support.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

/** Examples that use a tool which this machine lacks are left out, except in CI. */
const LACKING = ["jq", "xz", "xzcat"].filter((tool) => !process.env.CI && sh(`command -v ${tool}`).status !== 0);

/** The anchors of a page's headings, as GitHub makes them. */
function anchorsOf(path) {
  const headings = [...readFileSync(path, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\p{L}\d _-]/gu, "").replaceAll(" ", "-"));
}

/** A folder like a user's: the package is installed, and its examples are at hand unless the page fetches them itself. */
function userFolder(page, text) {
  const folder = join(scratch, page.replace("/", "-"));
  mkdirSync(join(folder, "node_modules"), { recursive: true });
  symlinkSync(ROOT, join(folder, "node_modules/verbclass"));
  if (!text.includes("node_modules/verbclass/examples")) symlinkSync(join(ROOT, "examples"), join(folder, "examples"));
  writeFileSync(join(folder, "package.json"), '{ "type": "commonjs" }');
  return folder;
}

test("the reference is what the declared options give", async () => {
  expect(readFileSync(REFERENCE, "utf8")).toBe(await reference());
});

describe.each(PAGES)("%s", (page) => {
  const text = readFileSync(join(ROOT, page), "utf8");
  const blocks = [...text.matchAll(/^```(.*)\n([\s\S]*?)^```$/gm)].map(([, fence, code]) => ({ fence, code }));
  const runs = ({ fence, code }) =>
    fence === "sh" && !code.includes("$VERBCLASS_DATA") && !LACKING.some((tool) => code.includes(`${tool} `));

  if (blocks.some(runs)) {
    test("its examples run", () => {
      const cwd = userFolder(page, text);
      for (const block of blocks) {
        const name = /\bfile=(\S+)/.exec(block.fence)?.[1];
        if (name) writeFileSync(join(cwd, name), block.code);
        else if (runs(block)) {
          const { status, stderr } = sh(`set -e\n${block.code}`, { cwd });
          expect(status, `${block.code}\n${stderr}`).toBe(0);
        }
      }
    });
  }

  test("its links lead somewhere", () => {
    const broken = [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, target, anchor]) => {
      const path = target ? join(ROOT, dirname(page), target) : join(ROOT, page);
      return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
