// The checks that flags get from the command line's parser, for programs that pass options without types.
import { parseOption, VerbclassError } from "@verbclass/core";

const LEAST = { k: 1, jobs: 1, seed: 0, minFrequency: 1 };
const LISTS = ["plugin", "wordnet", "use", "table", "method", "measure"];

function wrong(name: string, value: unknown, expected: string): VerbclassError {
  return new VerbclassError(`${name} is ${JSON.stringify(value)}, expected ${expected}`);
}

export function checkOptions(given: object): void {
  const options = given as Record<string, unknown>;
  for (const [name, min] of Object.entries(LEAST)) {
    const value = options[name];
    if (value === undefined) continue;
    if (typeof value !== "number") throw wrong(name, value, "a number");
    parseOption({ type: "integer", min, summary: name }, String(value), name);
  }
  for (const name of LISTS) {
    if (options[name] !== undefined && !Array.isArray(options[name])) throw wrong(name, options[name], "a list");
  }
  const { ranks = [1, 1] } = options;
  if (!(Array.isArray(ranks) && ranks[0] >= 1 && ranks[1] >= ranks[0])) {
    throw wrong("ranks", ranks, "the first and last, as in [101, 1000]");
  }
}
