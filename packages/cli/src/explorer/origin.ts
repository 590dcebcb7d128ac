import { basename, resolve } from "node:path";
import type { Settings, Totals } from "@verbclass/core";
import { manifest } from "../installation.ts";
import type { Contents } from "./contents.ts";

const FILES_NAMED = 50;

/** The settings whose keys do not say enough. Any other is shown under its key. */
const NAMES = new Map([
  ["lang", "language"],
  ["repair", "lemma repair"],
  ["corrections", "lemma corrections"],
  ["minFrequency", "least frequency"],
  ["stages", "feature stages"],
]);

/** A report may be sent to others, so it names files without their folders. */
export function fileName(path: string): string {
  return basename(resolve(path));
}

function shown(value: unknown): string {
  if (!Array.isArray(value)) return typeof value === "object" ? JSON.stringify(value) : String(value);
  return value
    .map((item) => (Array.isArray(item) ? item.map((part) => part ?? "–").join(" → ") : shown(item)))
    .join(" · ");
}

/** @param files The paths that were read, by what they were read for. */
export function originOf(
  files: Record<string, readonly string[]>,
  totals: Totals | undefined,
  settings: Settings & { ranks: string | undefined },
): Contents["origin"] {
  const named = (paths: readonly string[]) => {
    const more = paths.length > FILES_NAMED ? [`and ${paths.length - FILES_NAMED} more`] : [];
    return [...paths.slice(0, FILES_NAMED).map(fileName), ...more].join(", ");
  };
  const filled = (facts: [string, string][]) => facts.filter(([, value]) => value !== "");
  return [
    [
      "Inputs",
      filled([
        ...Object.entries(files).map(([role, paths]): [string, string] => [role, named(paths)]),
        ...Object.entries(totals ?? {}).map(([unit, count]): [string, string] => [unit, count.toLocaleString("en")]),
      ]),
    ],
    [
      "Settings",
      filled([
        ...Object.entries(settings)
          .map(([key, value]): [string, string] => [NAMES.get(key) ?? key, shown(value ?? "")])
          .sort(),
        ["verbclass", manifest.version],
      ]),
    ],
  ];
}
