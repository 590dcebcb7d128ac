import { describeOption, type OptionSpecs, PLUGIN_KINDS, type Plugin } from "@verbclass/core";
import { createContext } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { fieldColumns, jsonLines, listed } from "../terminal/rows.ts";

function describe(plugin: Plugin) {
  const { kind, name, summary } = plugin;
  if (plugin.kind === "preset") return { ...plugin, options: {} as OptionSpecs };
  return { kind, name, summary, options: plugin.options ?? {} };
}

function* text(plugins: readonly ReturnType<typeof describe>[]): Generator<string> {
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

export const pluginsCommand = defineCommand({
  name: "plugins",
  summary: "list the plugins and their options",
  group: "more",
  options: {},
  examples: ["verbclass plugins", "verbclass plugins --plugin ./mine.mjs"],
  async run(_, options) {
    const { registry } = await createContext(options);
    return PLUGIN_KINDS.filter((kind) => kind !== "job").flatMap((kind) => registry.all(kind).map(describe));
  },
  output: { ...listed(fieldColumns(["kind", "name", "summary"])), text, json: jsonLines },
});
