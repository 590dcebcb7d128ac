// Compiles each packages/*/assembly/NAME.ts to packages/*/src/generated/NAME.ts, a module that holds it as base64.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

const FLAGS = ["-O3", "--runtime", "stub", "--enable", "simd", "--noAssert", "--use", "abort="];

async function compile(source, target) {
  const stamp = `// Generated from ${createHash("sha1")
    .update(`${FLAGS}${readFileSync(source)}`)
    .digest("hex")}\n`;
  if (existsSync(target) && readFileSync(target, "utf8").startsWith(stamp)) return;
  const { main } = await import("assemblyscript/asc");
  const [, own] = /^\/\/ Compiler flags: (.*)/m.exec(readFileSync(source, "utf8")) ?? [];
  let binary;
  const { error, stderr } = await main([source, "-o", "kernel.wasm", ...FLAGS, ...(own?.split(" ") ?? [])], {
    writeFile(_, bytes) {
      binary = Buffer.from(bytes);
    },
  });
  if (error) throw new Error(`${source}\n${stderr}`);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, `${stamp}const wasm: string = "${binary.toString("base64")}";\nexport default wasm;\n`);
}

export async function compileKernels() {
  for (const name of readdirSync("packages")) {
    const folder = `packages/${name}/assembly`;
    for (const file of existsSync(folder) ? readdirSync(folder) : []) {
      await compile(`${folder}/${file}`, `packages/${name}/src/generated/${file}`);
    }
  }
}
