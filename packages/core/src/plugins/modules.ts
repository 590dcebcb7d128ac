// Finds the modules that --plugin names, wherever verbclass itself is installed.
import { existsSync } from "node:fs";
import nodeModule from "node:module";
import { resolve as resolvePath } from "node:path";
import { pathToFileURL } from "node:url";

const PACKAGE = "verbclass";

/** The URL of a file, or of a package that is installed in the working folder or beside the library. */
export async function locate(specifier: string, library: URL): Promise<string> {
  if (specifier.startsWith("file:")) return specifier;
  if (/^[./]/.test(specifier) || (/\.[cm]?[jt]s$/.test(specifier) && existsSync(specifier))) {
    return pathToFileURL(resolvePath(specifier)).href;
  }
  const { resolve } = await import("import-meta-resolve");
  try {
    return resolve(specifier, pathToFileURL(resolvePath("package.json")).href);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw error;
    return resolve(specifier, library.href);
  }
}

function hasLibrary(url: string): boolean {
  try {
    return Boolean(nodeModule.createRequire(url).resolve(PACKAGE));
  } catch {
    return false;
  }
}

let lent: Promise<void> | undefined;

async function redirectImports(library: URL): Promise<void> {
  const hooks = `data:text/javascript,${encodeURIComponent(
    `export const resolve = (name, context, next) =>
      next(name === "${PACKAGE}" ? ${JSON.stringify(library.href)} : name, context);`,
  )}`;
  // Node 22.15 brought registerHooks, which needs no thread and replaces register.
  const { registerHooks } = nodeModule as { registerHooks?: (hooks: unknown) => void };
  if (registerHooks) registerHooks(await import(hooks));
  else nodeModule.register(hooks);
}

/** Imports a module. If it has no verbclass of its own, as beside a global install, it gets the running one. */
export async function importWithLibrary(url: string, library: URL): Promise<{ default?: unknown }> {
  if (!hasLibrary(url)) {
    lent ??= redirectImports(library);
    await lent;
  }
  return import(url);
}
