// Times the workbench's answers: node bench/workbench.js STORE
// Each question is asked once about each verb, so no answer comes from a cache of an earlier one.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../dist/index.js";

const seconds = ({ user, system }) => (user + system) / 1e6;
const edits = mkdtempSync(join(tmpdir(), "verbclass-"));
const server = await serve(process.argv[2], { edits });
console.log(`start: ${seconds(process.cpuUsage()).toFixed(1)} s of processor time`);

const html = await (await fetch(server.url)).text();
const { verbs, mapFidelity } = JSON.parse(/id="contents">(.*?)<\/script>/s.exec(html)[1]);
console.log(`page: ${(html.length / 1e6).toFixed(1)} MB; the map keeps ${mapFidelity} of the nearest verbs`);
const ranked = verbs.toSorted((a, b) => b.frequency - a.frequency).map(({ verb }) => verb);
const GROUPS = {
  "ranks 1 to 10": ranked.slice(0, 10),
  "ranks 11 to 1,000": Array.from({ length: 20 }, (_, at) => ranked[10 + 49 * at]),
};

async function timed(name, question) {
  const before = process.cpuUsage();
  const response = await fetch(Object.assign(new URL(server.url), { pathname: name }), {
    method: "POST",
    body: JSON.stringify(question),
  });
  if (!response.ok) throw new Error(await response.text());
  const { result } = await response.json();
  return { result, time: seconds(process.cpuUsage(before)) };
}

for (const [group, chosen] of Object.entries(GROUPS)) {
  const times = { sketch: [], lexicon: [], concordance: [], alternations: [], senses: [] };
  for (const verb of chosen) {
    let frame;
    for (const name of Object.keys(times)) {
      const { result, time } = await timed(name, name === "concordance" ? { verb, frame, sample: 100 } : { verb });
      frame ??= result.rows?.[0]?.frame;
      times[name].push(time);
    }
  }
  for (const [name, all] of Object.entries(times)) {
    all.sort((a, b) => a - b);
    console.log(`${group}, ${name}: median ${all[all.length >> 1].toFixed(3)} s, at most ${all.at(-1).toFixed(3)} s`);
  }
}
await server.close();
rmSync(edits, { recursive: true });
