import { fileURLToPath } from "node:url";

/** The path of a file in the package's `data` folder. All bundles lie in `dist`, beside that folder. */
export function dataPath(name: string): string {
  return fileURLToPath(new URL(`../data/${name}`, import.meta.url));
}
