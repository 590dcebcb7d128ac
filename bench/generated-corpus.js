// Writes CoNLL-U with a large vocabulary to standard output: node generated-corpus.js SENTENCES
// Each sentence has one verb with 20 nouns around it, and no verb meets the same noun twice.
import { Readable } from "node:stream";

const VERBS = 20_000;
const NOUNS = 4_000_037;
const sentences = Number(process.argv[2]);

function* batches() {
  let text = "";
  for (let sentence = 0; sentence < sentences; sentence++) {
    const verb = sentence % VERBS;
    const first = verb * 199 + Math.floor(sentence / VERBS) * 20;
    for (let id = 1, noun = first; id <= 21; id++) {
      if (id === 11) text += `11\tv\tv${verb}en\tVERB\tVVFIN\t_\t0\tROOT\t_\t_\n`;
      else text += `${id}\tder\tN${noun++ % NOUNS}\tNOUN\tNN\t_\t11\t${id === 10 ? "sb" : "dep"}\t_\t_\n`;
    }
    text += "\n";
    if (text.length < 1 << 16) continue;
    yield text;
    text = "";
  }
  yield text;
}

Readable.from(batches()).pipe(process.stdout);
