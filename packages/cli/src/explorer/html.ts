import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { type Contents, type Evidence, PARCEL_VERBS } from "./contents.ts";

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

async function parcel(evidence: readonly Evidence[], number: number): Promise<string> {
  const packed = await promisify(gzip)(JSON.stringify(evidence));
  return `<script type="application/gzip" id="parcel-${number}">${packed.toString("base64")}</script>\n`;
}

/** The whole page. Its policy lets it run its own script and nothing else, and reach no server but the workbench's. */
export async function pageOf(
  contents: Contents,
  evidenceOf: ((verb: number) => Evidence) | undefined,
): Promise<string> {
  const parcels: Promise<string>[] = [];
  for (let first = 0; evidenceOf && first < contents.verbs.length; first += PARCEL_VERBS) {
    const evidence = contents.verbs.slice(first, first + PARCEL_VERBS).map((_, at) => evidenceOf(first + at));
    parcels.push(parcel(evidence, parcels.length));
  }
  // The page is bundled into `dist`, where this module is too.
  const [script, style] = await Promise.all(
    ["js", "css"].map((kind) => readFile(new URL(`page.${kind}`, import.meta.url), "utf8")),
  );
  const digest = createHash("sha256").update(script!).digest("base64");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${digest}'; style-src 'unsafe-inline'; img-src data:; connect-src ${contents.workbench ? "'self'" : "'none'"}; base-uri 'none'; form-action 'none'">
<link rel="icon" href="data:,">
<title>${escaped(contents.title)}</title>
<style>${style}</style>
</head>
<body>
<noscript>This report needs JavaScript. Save the file and open it in a browser.</noscript>
<div id="app"></div>
<script type="application/json" id="contents">${JSON.stringify(contents).replaceAll("<", "\\u003c")}</script>
${(await Promise.all(parcels)).join("")}<script>${script}</script>
</body>
</html>
`;
}
