import { quote, VerbclassError } from "../base/errors.ts";
import { compareText } from "../base/order.ts";
import { type Choice, nameOf } from "../plugins/options.ts";
import type { Registry } from "../plugins/registry.ts";
import { FREQUENCY_TABLE } from "../records/counts/counts.ts";

/** The tables that these stages read. */
export function tablesOf(stages: readonly Choice[], registry: Registry): string[] {
  return stages.flatMap((stage) => registry.get("stage", stage).tables ?? []);
}

/** One choice for each name, the last one given, in name order. */
function distinct(choices: readonly Choice[]): Choice[] {
  return [...new Map(choices.map((choice) => [nameOf(choice), choice]))]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, choice]) => choice);
}

/** The tables to count, each once, and the observers that must run for them. */
export function planTables(wanted: readonly Choice[], registry: Registry): { tables: Choice[]; observers: Choice[] } {
  const tables = distinct(wanted).filter((table) => table !== FREQUENCY_TABLE);
  const observers = tables.flatMap((table) => {
    const counter = registry.find("counter", table);
    if (counter) return counter.observers ?? [];
    if (registry.find("observer", table)) return [table];
    const known = [...registry.all("counter"), ...registry.all("observer")].map(({ name }) => name);
    throw new VerbclassError(
      `there is no table called ${quote(nameOf(table))}`,
      `Choose one of ${known.join(", ")}, or load another with --plugin`,
    );
  });
  return { tables, observers: distinct(observers) };
}
