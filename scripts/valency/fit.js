// Reports how the German lexicon agrees with dictionaries, in cross-validation:
//
//     node scripts/valency/fit.js STORE VOTES [--errors] [--write]
//
// With --write, the weights that are fitted on all verbs replace those of the package.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { open } from "verbclass";
import { printScores } from "./figures.js";
import { crossValidate, readVotes, score } from "./votes.js";

const WEIGHTS = new URL("../../packages/features/src/lexicon/judge/weights.json", import.meta.url);

const options = { errors: { type: "boolean" }, write: { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const votes = readVotes(positionals[1]);
const models = JSON.parse(readFileSync(WEIGHTS, "utf8"));
const { weights, entries } = await crossValidate(await open(positionals[0]), votes, models);
console.log(`${entries.length} verbs`);
printScores(score(entries, votes), values.errors);
if (values.write) writeFileSync(WEIGHTS, `${JSON.stringify(weights, null, 2)}\n`);
