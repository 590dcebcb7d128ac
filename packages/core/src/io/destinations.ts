// A command must not destroy what it reads. It names its outputs here before it reads anything, and every file is
// checked against them when it is listed, by whatever path, link, folder or option it was reached.
import { type BigIntStats, fstatSync, statSync } from "node:fs";
import { VerbclassError } from "../base/errors.ts";

/** An existing file or folder that the running command is going to replace. */
export interface Destination {
  path: string;
  /** Whether it may be an input that is named itself, because the output will hold all that it held. */
  absorbs: boolean;
}

const destinations = new Map<string, Destination>();

/** What all paths and links to a file or folder have in common. Pipes and devices have no identity. */
export function identityOf(found: BigIntStats | undefined): string | undefined {
  return found?.isFile() || found?.isDirectory() ? `${found.dev}:${found.ino}` : undefined;
}

/** @param target A path, or the number of an open file such as standard output. */
export function addDestination(target: string | 1, absorbs = false): void {
  const found =
    target === 1 ? fstatSync(1, { bigint: true }) : statSync(target, { bigint: true, throwIfNoEntry: false });
  const identity = identityOf(found);
  if (identity) destinations.set(identity, { path: target === 1 ? "standard output" : target, absorbs });
}

/** The paths of the existing files that the running command is going to replace. */
export function replacedPaths(): string[] {
  return [...destinations.values()].flatMap(({ path }) => (path === "standard output" ? [] : path));
}

/**
 * Refuses to read a file that is also an output.
 * @param named Whether the user named the file itself, and not a folder that holds it.
 */
export function refuseDestination(identity: string | undefined, name: string, named: boolean): void {
  const destination = identity === undefined ? undefined : destinations.get(identity);
  if (!destination || (destination.absorbs && named)) return;
  throw new VerbclassError(
    `the output would replace an input${name === destination.path ? "" : ` (${name})`}`,
    named ? "Give it another name" : "Write it outside the input folder",
    { file: destination.path },
  );
}
