/** The area under the ROC curve: the chance that an alternating verb scores above another. A tie counts half. */
export function areaUnderCurve(verbs, scoreOf) {
  const [yes, no] = [true, false].map((wanted) =>
    verbs.filter(({ label }) => (label === "yes") === wanted).map(scoreOf),
  );
  let wins = 0;
  for (const high of yes) for (const low of no) wins += (Math.sign(high - low) + 1) / 2;
  return (wins / yes.length / no.length).toFixed(3);
}

/** The baseline: the smaller of the two variants' shares of the verb's clauses. */
export const crudeScore = ({ counts, frequency }) => Math.min(...counts) / frequency;
