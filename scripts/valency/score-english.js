// Reports how the English lexicon agrees with VerbNet: node scripts/valency/score-english.js STORE VERBNET [--errors]
import { parseArgs } from "node:util";
import { lexicon } from "verbclass";
import { printScores } from "./figures.js";
import { readVerbnet, scoreVerbnet } from "./verbnet.js";

const { values, positionals } = parseArgs({ options: { errors: { type: "boolean" } }, allowPositionals: true });
const byVerb = new Map();
for (const row of (await lexicon(positionals[0], { minFrequency: 200 })).entries)
  byVerb.set(row.verb, [...(byVerb.get(row.verb) ?? []), row]);
const verbnet = await readVerbnet(positionals[1]);
console.log(`${[...byVerb.keys()].filter((verb) => verbnet.has(verb)).length} verbs`);
printScores(scoreVerbnet([...byVerb], verbnet), values.errors);
