// Writes docs/reference.md from the declarations of the commands: node scripts/reference.js
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { NODE_BUNDLE } from "./bundle.js";
import { compileKernels } from "./kernels.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const REFERENCE = join(ROOT, "docs/reference.md");

/** The declarations are no part of the package's interface, so they are bundled for this purpose alone. */
async function declarations() {
  await compileKernels();
  const folder = mkdtempSync(join(ROOT, ".reference-"));
  const files = ["commands/list.ts", "terminal/flags.ts", "terminal/command.ts", "terminal/formats.ts"];
  const contents = files.map((file) => `export * from "./packages/cli/src/${file}";`).join("\n");
  try {
    const outfile = join(folder, "declarations.mjs");
    await build({ ...NODE_BUNDLE, absWorkingDir: ROOT, stdin: { contents, resolveDir: ROOT }, outfile });
    return await import(pathToFileURL(outfile));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const table = (header, rows) =>
  [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

export async function reference() {
  const { commands, GROUPS, formatsOf, helpOf, optionsOfCommand, usageOf } = await declarations();
  const rowOf = ([name, spec]) => [`\`${usageOf(name, spec)}\``, helpOf(spec)];
  // An option is shared if several commands have the very same declaration.
  const users = new Map();
  for (const command of commands) {
    for (const option of Object.entries(optionsOfCommand(command)).filter(([name]) => name !== "format")) {
      const key = rowOf(option).join("\n");
      users.set(key, [...(users.get(key) ?? []), command.name]);
    }
  }
  const isShared = (option) => users.get(rowOf(option).join("\n")).length > 2;
  const sections = Object.entries(GROUPS).map(([group, heading]) => {
    const entries = commands
      .filter((command) => command.group === group)
      .map((command) => {
        const own = Object.entries(command.options).filter((option) => !isShared(option));
        const reads = command.reads ? ` Reads ${command.reads}.` : "";
        const summary = command.summary[0].toUpperCase() + command.summary.slice(1);
        const formats = command.output ? formatsOf(command.output).join(", ") : "a store";
        const flags = own.map((option) => `- ${rowOf(option).join(": ")}`).join("\n");
        return `### \`${command.name}\`\n\n${summary}.${reads} Writes ${formats}.${flags && `\n\n${flags}`}`;
      });
    return [`## ${heading.replace(/:$/, "")}`, ...entries].join("\n\n");
  });
  const shared = [...users].filter(([, names]) => names.length > 2).map(([key]) => key.split("\n"));
  const [introduction] = readFileSync(REFERENCE, "utf8").split(/(?<=-->\n)/);
  return `${[introduction.trimEnd(), ...sections, "## Shared flags", table(["flag", "meaning"], shared)].join("\n\n")}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(REFERENCE, await reference());
