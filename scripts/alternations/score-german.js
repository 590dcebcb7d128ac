// Scores `verbclass alternations` against a short model-labelled list of German verbs.
// Usage: node scripts/alternations/score-german.js GERMAN_STORE_OR_COUNTS
import { readFileSync } from "node:fs";
import { alternations, open } from "../../dist/index.js";
import { areaUnderCurve, crudeScore } from "./measures.js";

const { about, ...lists } = JSON.parse(readFileSync(new URL("german-labels.json", import.meta.url), "utf8"));
const study = await open(process.argv[2]);
console.log(about);
for (const [name, list] of Object.entries(lists)) {
  const [yes, no] = [list.yes.split(" "), list.no.split(" ")];
  const rows = await alternations(study, { alternation: [name], verbs: [...yes, ...no] });
  const verbs = rows.map((row) => ({ ...row, label: yes.includes(row.verb) ? "yes" : "no" }));
  const [area, crude] = [({ score }) => score, crudeScore].map((scoreOf) => areaUnderCurve(verbs, scoreOf));
  console.log({ name, verbs: verbs.length, area, crude });
}
