// Finding senses in a store that has just been indexed, beside awk counting one column of the corpus.
import { LINES, mawk, timed, timedOnce, VERBCLASS, verdict } from "./measure.js";

const MOST_SECONDS = 1;

/** A store keeps the senses that it has found, so each question is asked once. */
export function* benchSenses() {
  const awk = mawk();
  timedOnce(LINES.index());
  const ask = (flags) => timed(`${VERBCLASS} senses de.store ${flags} -o out`);
  for (const [verb, when] of [
    ["bestehen", ", the first question"],
    ["halten", ""],
    ["sein", ""],
  ]) {
    const { seconds } = ask(`--verb ${verb}`);
    const note = verdict(Number(seconds.toFixed(2)), MOST_SECONDS, "s");
    yield { work: `\`senses\`, _${verb}_${when}`, ...awk, seconds, note };
  }
  const { seconds, memory } = ask("--ranks 1-1000");
  yield { work: "`senses`, the 1,000 commonest verbs", ...awk, seconds, target: 3, note: memory };
}
