import { flagOf, type Option, type PluginKind, quote, type Registry, VerbclassError } from "@verbclass/core";
import { createContext } from "../open.ts";
import { type Command, defineCommand } from "../terminal/command.ts";
import { optionsOfCommand } from "../terminal/flags.ts";

/** The kinds of plugin that these options choose. */
const CHOSEN: Record<string, PluginKind[]> = {
  lang: ["language"],
  from: ["reader"],
  scheme: ["scheme"],
  transform: ["transform"],
  preset: ["preset"],
  use: ["stage"],
  table: ["counter", "observer"],
  repair: ["repair"],
  method: ["clusterer"],
  distance: ["distance"],
  measure: ["evaluator"],
};

/** A command with its flags, and for each flag the values to offer. */
interface Completions {
  name: string;
  flags: { flag: string; values: string[] }[];
}

function completionsOf(command: Command, registry: Registry): Completions {
  const valuesOf = (name: string, spec: Option) =>
    ("choices" in spec && spec.choices) ||
    (CHOSEN[name] ?? []).flatMap((kind) => registry.all(kind)).map((one) => one.name);
  const flags = Object.entries(optionsOfCommand(command)).map(([name, spec]) => ({
    flag: flagOf(name, spec),
    // The script is code, so it takes no name of a plugin that a shell would read as more than a word.
    values: valuesOf(name, spec).filter((value) => /^[\w.+-]+$/.test(value)),
  }));
  return { name: command.name, flags };
}

function bash(commands: readonly Completions[]): string {
  const cases = commands.flatMap(({ name, flags }) => [
    ...flags.flatMap(({ flag, values }) =>
      values.length > 0 ? `"${name} ${flag} "*) offer="${values.join(" ")}" ;;` : [],
    ),
    `"${name} "*" -"*) offer="${flags.map(({ flag }) => flag).join(" ")} --help" ;;`,
  ]);
  return `_verbclass() {
  local offer="" typed=\${COMP_WORDS[COMP_CWORD]}
  if [ "$COMP_CWORD" = 1 ]; then offer="${commands.map(({ name }) => name).join(" ")}"; fi
  case "\${COMP_WORDS[1]} \${COMP_WORDS[COMP_CWORD-1]} $typed" in
    ${cases.join("\n    ")}
  esac
  COMPREPLY=($(compgen -W "$offer" -- "$typed"))
}
complete -o default -F _verbclass verbclass
`;
}

function fish(commands: readonly Completions[]): string {
  const lines = commands.flatMap(({ name, flags }) => [
    `-f -n __fish_use_subcommand -a ${name}`,
    ...flags.map(({ flag, values }) => {
      const named = flag.startsWith("--") ? `-l ${flag.slice(2)}` : `-s ${flag.slice(1)}`;
      return `-n '__fish_seen_subcommand_from ${name}' ${named}${values.length > 0 ? ` -x -a '${values.join(" ")}'` : ""}`;
    }),
  ]);
  return lines.map((line) => `complete -c verbclass ${line}\n`).join("");
}

/** Zsh can run the completions of bash, once its own are loaded. */
const ZSH_AS_BASH = `(( $+functions[compdef] )) || { autoload -U compinit && compinit; }
autoload -U bashcompinit && bashcompinit
`;

const SCRIPTS = new Map(
  Object.entries({
    bash,
    zsh: (commands: readonly Completions[]) => ZSH_AS_BASH + bash(commands),
    fish,
  }),
);

/** @param commands All commands. They are given as a function, because this one is among them. */
export function completionCommand(commands: () => readonly Command[]): Command {
  return defineCommand({
    name: "completion",
    summary: "write the script with which bash, zsh or fish completes commands and flags",
    group: "more",
    argument: "shell",
    options: {},
    examples: ['eval "$(verbclass completion bash)"', "verbclass completion fish | source"],
    async run([shell], options) {
      const script = SCRIPTS.get(shell);
      if (!script) throw new VerbclassError(`there is no completion for ${quote(shell)}`, "Name bash, zsh or fish");
      const { registry } = await createContext(options);
      return script(commands().map((command) => completionsOf(command, registry)));
    },
    output: { text: (script) => [script] },
  });
}
