// The tools that a user would pick instead, run beside verbclass: DuckDB for counting, word2vec for classes.
import {
  asPeer,
  corpusFolder,
  dataPath,
  LINES,
  PYTHON,
  pythonHas,
  ROOT,
  rowFor,
  skipped,
  timed,
  VERBCLASS,
} from "./measure.js";

export function* benchDuckDb() {
  const work = "`count --preset d2`";
  if (!pythonHas("duckdb")) return yield skipped(work, "DuckDB");
  const theirs = timed(`${PYTHON} ${ROOT}bench/triples.py ${corpusFolder()}`);
  const row = rowFor(work, LINES.frames(), asPeer("DuckDB, triples of verb, relation and lemma", theirs), 0.5);
  yield { ...row, note: `${row.note} against ${theirs.memory}; ${theirs.stdout.trim()}` };
}

/** Both sides put the 500 commonest English verbs into 100 classes, and are scored on the verbs that both have. */
export function* benchWord2vec() {
  const [work, peer] = ["`run`, the English corpus to classes", "gensim's skip-gram with scikit-learn's Ward"];
  if (!pythonHas("gensim", "sklearn")) return yield skipped(work, peer);
  const corpus = corpusFolder("en");
  const ours = timed(`${VERBCLASS} run ${corpus} --lang en --ranks 1-500 -k 100 --format tsv -o ours.tsv`);
  const theirs = timed(`${PYTHON} ${ROOT}bench/skip_gram.py ${corpus} ours.tsv 100 > theirs.tsv`);
  timed(`mawk -F'\\t' 'NR == FNR { known[$1]; next } $1 in known' theirs.tsv ours.tsv > shared.tsv`);
  const [own, other] = ["shared.tsv", "theirs.tsv"].map((classes) =>
    JSON.parse(timed(`${VERBCLASS} eval ${classes} --gold ${dataPath("en/verbnet")} --format json`).stdout),
  );
  const both = (measure) => `${own[measure].toFixed(1)} against ${other[measure].toFixed(1)}`;
  const note = `on ${own.scoredVerbs} verbs of VerbNet, PairF ${both("pairF")} and purity ${both("purity")}`;
  yield { work, ...asPeer(peer, theirs), seconds: ours.seconds, target: 0.5, note };
}
