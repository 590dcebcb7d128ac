import { describeOption, type OptionSpecs, PLUGIN_KINDS, type Plugin, recordLine } from "@verbclass/core";
import { createContext } from "../api/context.ts";
import { defineCommand, OUTPUT_FORMATS } from "../command.ts";
import { jsonLines, tsvLines } from "../tabulate.ts";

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

export const pluginsCommand = defineCommand<object>({
  name: "plugins",
  summary: "list the plugins and their options",
  flags: () => [],
  formats: OUTPUT_FORMATS,
  examples: ["verbclass plugins", "verbclass plugins --plugin ./mine.js"],
  async run(_, options) {
    const { registry } = await createContext(options);
    const plugins = PLUGIN_KINDS.filter((kind) => kind !== "job").flatMap((kind) => registry.all(kind).map(describe));
    if (options.format === "tsv")
      return tsvLines(
        ["kind", "name", "summary"],
        plugins.map(({ kind, name, summary }) => [kind, name, summary]),
      );
    if (options.format === "text") return text(plugins);
    return options.format === "json" ? jsonLines(plugins) : plugins.map(recordLine);
  },
});
