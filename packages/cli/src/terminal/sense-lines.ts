import type { Sense } from "@verbclass/features";

const percent = (share: number) => `${(100 * share).toFixed(0)}%`;
export const frameTexts = ({ frames }: Sense) =>
  frames.map(({ frame, share }) => `${frame} ${percent(share)}`).join(", ");
export const fillerTexts = ({ fillers }: Sense) =>
  Object.entries(fillers).map(([slot, heads]) => `${slot} = ${heads.join(", ")}`);

/** One sense as readable text. */
export function* senseLines(sense: Sense): Generator<string> {
  yield `${`  ${sense.sense}  ${percent(sense.share)}  ${sense.label}`.trimEnd()}\n`;
  const cited = sense.examples.map(({ text, sentence }) => `> ${text} [${sentence}]`);
  for (const line of [frameTexts(sense), ...fillerTexts(sense), ...cited]) if (line) yield `      ${line}\n`;
}
