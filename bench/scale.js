// How counting grows with the length of a corpus and with its vocabulary.
import { corpusFolder, ROOT, timed, VERBCLASS } from "./measure.js";

export function* benchLength() {
  const corpus = corpusFolder();
  const counting = (times) => timed(`${VERBCLASS} count ${`${corpus} `.repeat(times)} --lang de -o /dev/null`);
  const [once, often] = [counting(1), counting(10)];
  yield {
    work: "`count`, the corpus ten times over",
    peer: "the corpus once",
    peerSeconds: once.seconds,
    seconds: often.seconds,
    target: 10,
    note: `${often.memory} against ${once.memory}`,
  };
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
