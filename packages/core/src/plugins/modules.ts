// Finds the modules that --plugin names, wherever verbclass itself is installed.
import { existsSync, readFileSync } from "node:fs";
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
  }
  try {
    return resolve(specifier, library.href);
  } catch {
    throw new Error("there is no such file or installed package");
  }
}

/** On Node 20 redirecting costs a thread, so it is done only for a module that would otherwise fail. */
function lacksLibrary(url: string): boolean {
  if (!new RegExp(`["']${PACKAGE}["']`).test(readFileSync(new URL(url), "utf8"))) return false;
  try {
    nodeModule.createRequire(url).resolve(PACKAGE);
    return false;
  } catch {
    return true;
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
  if (lacksLibrary(url)) {
    lent ??= redirectImports(library);
    await lent;
  }
  return import(url);
}
