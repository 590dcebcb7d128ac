import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support.js";

const MAY_IMPORT = {
  core: [],
  features: ["core"],
  cluster: ["core"],
  eval: ["core"],
  cli: ["cluster", "core", "eval", "features"],
};
const PACKAGES = join(ROOT, "packages");
const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** What the source files below a folder import. A relative path is given from the folder of packages. */
function importsIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  return files.flatMap((name) => {
    const found = readFileSync(join(folder, name), "utf8").matchAll(/(?:\bfrom |\bimport[ (])"([^"\s]+)"/g);
    return [...found].map(([, target]) =>
      target.startsWith(".") ? { path: relative(PACKAGES, join(folder, name, "..", target)) } : { module: target },
    );
  });
}

test.each(readdirSync(PACKAGES))("%s imports other packages as the architecture says, and by name", (name) => {
  const imports = importsIn(join(PACKAGES, name, "src"));
  const allowed = MAY_IMPORT[name].map((other) => `@verbclass/${other}`);
  const used = new Set(imports.flatMap(({ module }) => module?.match(/^@verbclass\/\w+/)?.[0] ?? []));
  expect([...used].sort()).toEqual(allowed);
  expect(Object.keys(manifestOf(join(PACKAGES, name)).dependencies)).toEqual(allowed);
  expect(imports.filter(({ path }) => path && !path.startsWith(name + sep))).toEqual([]);
});

test("every library that the source imports is listed in the root", () => {
  const listed = Object.keys(manifestOf(ROOT).devDependencies);
  const folders = [...Object.keys(MAY_IMPORT).map((name) => join(name, "src"))];
  const libraries = folders
    .flatMap((folder) => importsIn(join(PACKAGES, folder)))
    .flatMap(({ module }) => module?.match(/^(?!node:|@verbclass\/)(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  expect(libraries).toContain("commander");
  expect(libraries.filter((library) => !listed.includes(library))).toEqual([]);
});

test("the built-in plugins take nothing from core that the package does not export", () => {
  const namesIn = (folder, statement) =>
    readdirSync(join(PACKAGES, folder), { recursive: true })
      .filter((name) => name.endsWith(".ts"))
      .flatMap((name) => [...readFileSync(join(PACKAGES, folder, name), "utf8").matchAll(statement)])
      .flatMap(([, names]) => names.split(",").flatMap((name) => name.replace(/\btype /, "").match(/\w+/) ?? []));
  const exported = new Set(namesIn("cli/src/library", /export (?:type )?{([^}]*)} from "@verbclass\/core"/g));
  const used = ["features", "cluster", "eval"].flatMap((name) =>
    namesIn(`${name}/src`, /import (?:type )?{([^}]*)} from "@verbclass\/core"/g),
  );
  expect(used).toContain("defineStage");
  expect([...new Set(used)].filter((name) => !exported.has(name))).toEqual([]);
});

test("within core, code is imported only from the folders that data passes earlier", () => {
  const order = ["base", "io", "records", "plugins", "corpus", "store", "pipeline"];
  const against = order.flatMap((folder, place) => {
    const source = join(PACKAGES, "core/src", folder);
    return readdirSync(source, { recursive: true })
      .filter((name) => name.endsWith(".ts"))
      .flatMap((name) => {
        const imports = readFileSync(join(source, name), "utf8").matchAll(/^import (?!type)[^;]*"(?:\.\.\/)+(\w+)\//gm);
        return [...imports].flatMap(([, target]) =>
          order.indexOf(target) > place ? `${folder}/${name}: ${target}` : [],
        );
      });
  });
  expect(against).toEqual([]);
});
