/** Prints precision, recall and F for each kind of complement, and with `errors` the items that are wrong or missed. */
export function printScores(tallies, errors) {
  const percent = (part, whole) => String(Math.round((100 * part) / (whole || 1))).padStart(3);
  for (const [kind, { right, wrong, missed }] of tallies) {
    const [hits, claimed, listed] = [right.length, right.length + wrong.length, right.length + missed.length];
    const figures = `P ${percent(hits, claimed)}  R ${percent(hits, listed)}  F ${percent(2 * hits, claimed + listed)}`;
    console.log(`${kind.padEnd(22)}${figures}  of ${listed}`);
    if (errors) console.log(`  wrong: ${wrong.join(", ")}\n  missed: ${missed.join(", ")}`);
  }
}
