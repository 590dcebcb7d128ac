// Scores `verbclass alternations` against VerbNet, and fits its weights to the development half of the verbs.
// Usage: node scripts/alternations/score.js VERBNET_FOLDER ENGLISH_STORE_OR_COUNTS
import { alternations, open } from "../../dist/index.js";
import { areaUnderCurve, crudeScore } from "./measures.js";
import { halfOf, verbnetLabels } from "./verbnet-labels.js";

const [folder, input] = process.argv.slice(2);
const labels = verbnetLabels(folder);
const study = await open(input);

/** Core classes and near misses count most. A verb that alternates in one of many classes seldom shows that in a corpus. */
const importanceOf = ({ label, share, core }) => (core ? 4 : { yes: 2 * share, near: 1, far: 0.3 }[label]);
const RIDGE = 0.3;

/** Logistic regression by coordinate descent, on centred cues. */
function fit(verbs) {
  const names = Object.keys(verbs[0].cues);
  const means = names.map((name) => verbs.reduce((sum, { cues }) => sum + cues[name], 0) / verbs.length);
  const columns = [verbs.map(() => 1), ...names.map((name, at) => verbs.map(({ cues }) => cues[name] - means[at]))];
  const weights = columns.map(() => 0);
  const sums = verbs.map(() => 0);
  for (let round = 0; round < 500; round++) {
    for (const [at, column] of columns.entries()) {
      let [slope, curvature] = at > 0 ? [-RIDGE * weights[at], RIDGE] : [0, 0];
      for (const [row, verb] of verbs.entries()) {
        const chance = 1 / (1 + Math.exp(-sums[row]));
        slope += importanceOf(verb) * column[row] * (Number(verb.label === "yes") - chance);
        curvature += importanceOf(verb) * column[row] ** 2 * chance * (1 - chance);
      }
      weights[at] += slope / curvature;
      for (const [row, value] of column.entries()) sums[row] += (value * slope) / curvature;
    }
  }
  const bias = means.reduce((sum, mean, at) => sum - mean * weights[at + 1], weights[0]);
  const named = [["bias", bias], ...names.map((name, at) => [name, weights[at + 1]])];
  return Object.fromEntries(named.map(([name, weight]) => [name, Number(weight.toFixed(2))]));
}

async function labelledRows(name) {
  const rows = await alternations(study, { alternation: [name], verbs: [...labels.get(name).keys()] });
  return rows.flatMap((row) => (labels.get(name).has(row.verb) ? [{ ...row, ...labels.get(name).get(row.verb) }] : []));
}

const SUBSETS = {
  all: () => true,
  "near misses": ({ label }) => label !== "far",
  "under 50 clauses": ({ frequency }) => frequency < 50,
  "50 clauses or more": ({ frequency }) => frequency >= 50,
  "core classes": ({ core }) => core,
};

for (const name of labels.keys()) {
  const verbs = await labelledRows(name);
  const half = (wanted) => verbs.filter(({ verb }) => halfOf(verb) === wanted);
  // The cue `neighbours` depends on the other weights, so these differ a little from the weights in use.
  console.log(`${name}, weights fitted anew:`, JSON.stringify(fit(half("development"))));
  const results = ["development", "held out"].flatMap((part) =>
    Object.entries(SUBSETS).map(([subset, belongs]) => {
      const chosen = half(part).filter(belongs);
      const alternating = chosen.filter(({ label }) => label === "yes").length;
      const [area, crude] = [({ score }) => score, crudeScore].map((scoreOf) => areaUnderCurve(chosen, scoreOf));
      return { name, part, subset, verbs: chosen.length, alternating, area, crude };
    }),
  );
  console.table(results.filter(({ verbs }) => verbs > 0));
}
