// Builds dist: the bundles, then (unless --no-types is given) the type declarations.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle } from "./bundle.js";

await bundle();
if (!process.argv.includes("--no-types")) {
  rmSync("dist/types", { recursive: true, force: true });
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
  // Users have no @verbclass/* packages, so the declarations refer to each other by path.
  for (const file of readdirSync("dist/types", { recursive: true }).filter((name) => name.endsWith(".d.ts"))) {
    const up = "../".repeat(file.split(/[\\/]/).length - 1);
    const text = readFileSync(`dist/types/${file}`, "utf8");
    writeFileSync(
      `dist/types/${file}`,
      text.replace(/"@verbclass\/(\w+)"/g, `"${up}$1/src/index.js"`).replace(/\.ts"/g, '.js"'),
    );
  }
}
