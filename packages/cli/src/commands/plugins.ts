import { createContext } from "../open.ts";
import { defineCommand } from "../terminal/command.ts";
import { describePlugins, pluginLines } from "../terminal/plugin-help.ts";
import { fieldColumns, jsonLines, listed } from "../terminal/rows.ts";

export const pluginsCommand = defineCommand({
  name: "plugins",
  summary: "list the plugins and their options",
  group: "more",
  options: {},
  examples: ["verbclass plugins", "verbclass plugins --plugin ./mine.mjs", "verbclass run --use pp --help"],
  run: async (_, options) => describePlugins((await createContext(options)).registry),
  output: { ...listed(fieldColumns(["kind", "name", "summary"])), text: pluginLines, json: jsonLines },
});
