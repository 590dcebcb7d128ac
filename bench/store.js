// Indexing the German corpus and asking the store, beside awk counting one column of the corpus.
import {
  briefly,
  corpusFolder,
  LINES,
  mawk,
  requireSame,
  rowFor,
  scratch,
  timed,
  timedOnce,
  VERBCLASS,
  verdict,
} from "./measure.js";

const MOST_GIGABYTES = 1.5;
const MOST_MEGABYTES = 450;
const RARE_VERB = "jodeln";
const QUESTIONS = {
  sketch: (verb, store) => `sketch ${verb} ${store}`,
  similar: (verb, store) => `similar ${verb} ${store}`,
  concordance: (verb, store) => `concordance ${store} --verb ${verb}`,
  "lexicon --verb": (verb, store) => `lexicon ${store} --verb ${verb}`,
};

const megabytes = (path) => Math.round(Number.parseInt(timed(`du -sb ${path}`).stdout, 10) / 1e6);
const asking = (question, verb, store, runs) => briefly(`${VERBCLASS} ${QUESTIONS[question](verb, store)} -q`, runs);

/** The ten commonest verbs of a store, and a rare one: `RARE_VERB`, or in a smaller corpus the last that it has. */
async function verbsOf(store) {
  const { open } = await import("../dist/index.js");
  const frequencies = (await (await open(`${scratch}/${store}`)).repairedCounts([])).frequencies();
  const ranked = [...frequencies.keys()].sort((a, b) => frequencies.get(b) - frequencies.get(a));
  return { commonest: ranked.slice(0, 10), rare: frequencies.has(RARE_VERB) ? RARE_VERB : ranked.at(-1) };
}

export async function* benchStore() {
  const awk = mawk();
  function row(work, line, target) {
    const { seconds, memory } = timed(`${VERBCLASS} ${line}`);
    return { work, ...awk, seconds, target, note: memory };
  }
  const indexing = rowFor("`index`", LINES.index(), awk, 2.5);
  const memory = verdict(Number.parseFloat(indexing.note), MOST_GIGABYTES, "GB");
  const disk = verdict(megabytes("de.store"), MOST_MEGABYTES, "MB");
  yield { ...indexing, note: `${memory}; ${disk} on disk, of which ${megabytes("de.store/cache")} MB cache` };

  const { commonest, rare } = await verbsOf("de.store");
  for (const question of Object.keys(QUESTIONS)) {
    for (const verb of [rare, "warten"]) {
      yield {
        work: `\`${question}\`, _${verb}_`,
        ...awk,
        seconds: asking(question, verb, "de.store", 3),
        target: 0.03,
      };
    }
    const times = commonest.map((verb) => asking(question, verb, "de.store", 1));
    const seconds = Math.max(...times);
    const note = `_${commonest[times.indexOf(seconds)]}_`;
    yield { work: `\`${question}\`, the slowest of the ten commonest`, ...awk, seconds, target: 0.06, note };
  }

  const [verb] = commonest;
  const first = timed(`${VERBCLASS} concordance de.store --verb ${verb} -q | head -n 30`).seconds;
  yield { work: `\`concordance\`, the first 30 lines of _${verb}_`, ...awk, seconds: first };

  yield row("`run` on the 168 verbs, the first time", "run de.store --verbs siw2006 -k 43 -o out", 0.15);
  yield row("`run` on all verbs", "run de.store -k 300 -o run.classes", 0.4);
  yield row("the whole `lexicon`", "lexicon de.store -o out", 0.3);
  yield row("`run` on a third, the first time", "run de.store --where 'file=bundestag*' -k 100 -o out", 0.6);
  timed("printf 'file\\tgenre\\n*\\ttext\\n' > genres.tsv");
  yield row("adding a table of metadata", "index de.store --metadata genres.tsv --no-cache -o genres.store");
  yield row("`index --no-cache`", `index ${corpusFolder()} --lang de --no-cache -o bare.store`);
  timed("rm -r genres.store bare.store");
  timedOnce(LINES.run());
  requireSame("run.classes", "corpus.classes");
}

/** The corpus ten times over. Links would be refused as one file, so it needs 35 GB of disk in the temporary folder. */
export async function* benchLargeStore() {
  const corpus = corpusFolder();
  timed(`mkdir ten; for copy in {0..9}; do cp -rL ${corpus} ten/$copy; done`);
  const stores = ["once.store", "ten.store"];
  const [once, tenfold] = [corpus, "ten"].map((input, at) =>
    timed(`${VERBCLASS} index ${input} --lang de -o ${stores[at]}`),
  );
  const note = `${tenfold.memory} against ${once.memory}`;
  yield { work: "`index`, ten times over", seconds: tenfold.seconds, peer: "once", peerSeconds: once.seconds, note };
  const { rare } = await verbsOf(stores[0]);
  for (const question of Object.keys(QUESTIONS)) {
    const [peerSeconds, seconds] = stores.map((store) => asking(question, rare, store, 3));
    yield { work: `\`${question}\`, _${rare}_, ten times over`, seconds, peer: "once", peerSeconds };
  }
  timed(`rm -r ten ${stores.join(" ")}`);
}
