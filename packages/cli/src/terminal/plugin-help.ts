// Describes plugins and their options, for the command `plugins` and at the end of any command's help.
import { describeOption, nameOf, type OptionSpecs, PLUGIN_KINDS, type Plugin, type Registry } from "@verbclass/core";
import { createContext } from "../open.ts";

function describe(plugin: Plugin) {
  const { kind, name, summary } = plugin;
  if (plugin.kind === "preset") return { ...plugin, options: {} as OptionSpecs };
  return { kind, name, summary, options: plugin.options ?? {} };
}

export type PluginDescription = ReturnType<typeof describe>;

export function describePlugins(registry: Registry): PluginDescription[] {
  return PLUGIN_KINDS.filter((kind) => kind !== "job").flatMap((kind) => registry.all(kind).map(describe));
}

export function* pluginLines(plugins: readonly PluginDescription[]): Generator<string> {
  for (const [place, plugin] of plugins.entries()) {
    if (plugin.kind !== plugins[place - 1]?.kind) yield `${place > 0 ? "\n" : ""}${plugin.kind}s\n`;
    yield `  ${plugin.name.padEnd(16)}${plugin.summary ?? ""}\n`;
    const indent = " ".repeat(20);
    if ("stages" in plugin) {
      const stages = plugin.stages.map((stage) => `--use ${stage}`);
      yield `${indent}${[...stages, ...plugin.clusterers.map((method) => `--method ${method}`)].join(" ")} --distance ${plugin.distance}\n`;
    }
    for (const [name, spec] of Object.entries(plugin.options)) {
      const standard = spec.default === undefined ? "" : `; default ${spec.default}`;
      yield `${indent}${name}: ${spec.summary} (${describeOption(spec)}${standard})\n`;
    }
  }
}

/** The help of the plugins that a command line loads with `--plugin` or chooses by name, as `--use pp` does. */
export async function helpOfNamedPlugins(line: readonly string[]): Promise<string> {
  const words = line.flatMap((word) => (word.startsWith("--") ? word.split(/=(.*)/s, 2) : word));
  const after = (flag: RegExp) => words.filter((_, at) => flag.test(words[at - 1] ?? ""));
  const { registry } = await createContext({ plugin: after(/^--plugin$/) });
  const names = new Set([...after(/^--/).map(nameOf), ...registry.added.map(({ name }) => name)]);
  const named = describePlugins(registry).filter(({ name }) => names.has(name));
  return named.length > 0
    ? `\nPlugins, whose options are written NAME:OPTION=VALUE,…\n${[...pluginLines(named)].join("")}`
    : "";
}
