// Indexing the German corpus and asking the store, beside awk counting one column of the corpus.
import { briefly, corpusFolder, requireSame, timed, VERBCLASS } from "./measure.js";

const megabytes = (paths) => `${Math.round(Number.parseInt(timed(`du -cb ${paths} | tail -1`).stdout, 10) / 1e6)} MB`;

function awkOn(corpus) {
  return { peer: "mawk", peerSeconds: timed(`mawk -F'\\t' '{c[$3]++}' ${corpus}/*`).seconds };
}

export function* benchStore() {
  const corpus = corpusFolder();
  const awk = awkOn(corpus);
  function row(work, line, target) {
    const { seconds, memory } = timed(`${VERBCLASS} ${line}`);
    return { work, ...awk, seconds, target, note: memory };
  }
  const indexing = row("`index`", `index ${corpus} --lang de -o de.store`, 2.5);
  yield {
    ...indexing,
    note: `${indexing.note}; ${megabytes("de.store")}, of which ${megabytes("de.store/cache")} cache`,
  };
  const asked = (line, target) => ({
    work: `\`${line}\``,
    ...awk,
    seconds: briefly(`${VERBCLASS} ${line} -q`),
    target,
  });
  for (const [verb, target] of Object.entries({ jodeln: 0.03, warten: 0.03, geben: 0.06, sein: 0.06 })) {
    for (const command of ["sketch", "similar"]) yield asked(`${command} ${verb} de.store`, target);
    yield asked(`concordance de.store --verb ${verb} -o out`, target);
  }
  yield row("`run` on the 168 verbs", "run de.store --verbs siw2006 -k 43 -o out", 0.15);
  yield row("`run` on all verbs", "run de.store -k 300 -o run.classes", 0.4);
  yield row("the whole `lexicon`", "lexicon de.store -o out", 0.3);
  yield row("`run` on a third, the first time", "run de.store --where 'file=bundestag*' -k 100 -o out", 0.6);
  timed(`${VERBCLASS} run ${corpus} --lang de -k 300 -o corpus.classes`);
  requireSame("run.classes", "corpus.classes");
}

/** The corpus ten times over. It needs 35 GB of disk. */
export function* benchLargeStore() {
  const corpus = corpusFolder();
  timed(`mkdir ten; for copy in {0..9}; do cp -r ${corpus} ten/$copy; done`);
  const [once, tenfold] = [corpus, "ten"].map((input, at) =>
    timed(`${VERBCLASS} index ${input} --lang de -o ${at}.store`),
  );
  const note = `${tenfold.memory} against ${once.memory}`;
  yield { work: "`index`, ten times over", seconds: tenfold.seconds, peer: "once", peerSeconds: once.seconds, note };
  const [peerSeconds, seconds] = [0, 1].map((at) => briefly(`${VERBCLASS} concordance ${at}.store --verb jodeln -q`));
  yield { work: "a rare verb's `concordance`", seconds, peer: "once", peerSeconds };
  timed("rm -r ten 0.store 1.store");
}
