// Bundles the five packages and their libraries into dist: the library, the command and the worker entry,
// and beside them the script and style of the HTML report.
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { compileKernels } from "./kernels.js";
import { licencesOf } from "./licences.js";

const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

/** How source that runs on Node is bundled. */
export const NODE_BUNDLE = {
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  tsconfig: "tsconfig.json",
  // Node has the streams that through2 would bring a copy of.
  alias: { mnemonist: "./scripts/mnemonist.js", "readable-stream": "node:stream" },
  define: { BUILD_DIGEST: '"none"', BUILD_RELEASE: JSON.stringify(version) },
  // Bundled CommonJS libraries require Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
};

/**
 * A digest of all that decides a result. The cache of a store is keyed by it, so every edit means counting again.
 * A developer whose edits leave the counts alone can build with any fixed VERBCLASS_BUILD in its place.
 */
function sourceDigest() {
  const folders = ["data", ...readdirSync("packages").map((name) => `packages/${name}/src`)];
  const paths = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  const hash = createHash("sha256");
  for (const path of [...paths.sort(), "pnpm-lock.yaml", "package.json"]) {
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) hash.update(path).update(readFileSync(path));
  }
  return hash.digest("hex").slice(0, 16);
}

export async function bundle() {
  await compileKernels();
  for (const file of existsSync("dist") ? readdirSync("dist") : []) if (file !== "types") rmSync(`dist/${file}`);
  const program = await build({
    ...NODE_BUNDLE,
    entryPoints: {
      index: "packages/cli/src/index.ts",
      verbclass: "packages/cli/src/main.ts",
      ticker: "packages/cli/src/ticker.ts",
      worker: "packages/cli/src/worker.ts",
    },
    outdir: "dist",
    splitting: true,
    define: { ...NODE_BUNDLE.define, BUILD_DIGEST: JSON.stringify(process.env.VERBCLASS_BUILD ?? sourceDigest()) },
    metafile: true,
    logLevel: "warning",
  });
  const page = await build({
    entryPoints: [
      { in: "packages/cli/src/explorer/page/main.tsx", out: "page" },
      { in: "packages/cli/src/explorer/page/style/page.css", out: "page" },
    ],
    outdir: "dist",
    bundle: true,
    minify: true,
    target: ["chrome114", "firefox115", "safari16.4"],
    tsconfig: "packages/cli/src/explorer/page/tsconfig.json",
    metafile: true,
    logLevel: "warning",
  });
  writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf(program, page));
  chmodSync("dist/verbclass.js", 0o755);
}

export { bundle as setup };
