// How counting grows with the length of a corpus and with its vocabulary.
import { asPeer, corpusFolder, LINES, ROOT, timed, timedOnce, VERBCLASS, verdict } from "./measure.js";

/** A file that is named twice is refused, so the corpus comes ten times over through a pipe. */
export function* benchLength() {
  const once = timedOnce(LINES.count());
  const tenfold = `for copy in {1..10}; do cat ${corpusFolder()}/*; done`;
  const { seconds, memory, gigabytes } = timed(`${tenfold} | ${VERBCLASS} count --lang de -o ten.counts`);
  const growth = verdict(Number((gigabytes / once.gigabytes).toFixed(2)), 1.15, "times the memory");
  const note = `${memory} against ${once.memory}: ${growth}`;
  yield { work: "`count`, the corpus ten times over", ...asPeer("the corpus once", once), seconds, target: 10, note };
  for (const command of ["run -k 300", "lexicon"]) {
    const [single, often] = ["de", "ten"].map((name) => timed(`${VERBCLASS} ${command} ${name}.counts -o out`));
    const work = `\`${command}\` from these counts`;
    yield { work, ...asPeer("the corpus once", single), seconds: often.seconds, note: often.memory };
  }
}

export function* benchVocabulary() {
  let smaller;
  for (const sentences of [400_000, 4_000_000]) {
    timed(`${process.execPath} ${ROOT}bench/generated-corpus.js ${sentences} > generated.conllu`);
    const { seconds, memory } = timed(
      `${VERBCLASS} count generated.conllu --lang de --preset d1 --table window:size=10 -o generated.counts`,
    );
    // Each pair occurs once, so the table must hold exactly 20 ones for each sentence.
    const { stdout } = timed(
      `mawk -F'"counts":' '/^{"table":"window"/ { if ($2 ~ /[02-9]|11/) wrong++; pairs += gsub(/1/, "", $2) } END { print pairs, wrong + 0 }' OFMT=%.0f generated.counts`,
    );
    if (stdout.trim() !== `${sentences * 20} 0`) throw new Error(`the counts are not exact: ${stdout}`);
    yield {
      work: `\`count\`, ${sentences / 50_000} M distinct pairs`,
      ...smaller,
      seconds,
      note: `${memory}, counts exact`,
    };
    smaller = { peer: "a tenth of them", peerSeconds: seconds };
  }
}
