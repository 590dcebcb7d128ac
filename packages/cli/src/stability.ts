// How far each class can be trusted: whether it is found again when the corpus is resampled.
import {
  type Classes,
  checkOptions,
  type GivenOptions,
  groupVerbs,
  requireResampling,
  resampledVectors,
  rounded,
  type Study,
  verbsByMainClass,
} from "@verbclass/core";
import { recoveryOf } from "@verbclass/eval";

const USUAL_RESAMPLES = 10;

export const STABILITY_OPTIONS = {
  stability: {
    type: "boolean",
    default: false,
    summary: "say how well each class is found again in random halves of the corpus, from 0 to 1",
  },
  resamples: {
    type: "integer",
    min: 1,
    max: 1000,
    rare: true,
    summary: `the number of halves for --stability, which it implies (default: ${USUAL_RESAMPLES})`,
  },
} as const;

export function wantsStability({ stability, resamples }: GivenOptions<typeof STABILITY_OPTIONS>): boolean {
  return stability === true || resamples !== undefined;
}

/** The number of resamples that the options ask for, if any. An input that cannot be resampled is refused. */
export function resamplesFor(study: Study, given: GivenOptions<typeof STABILITY_OPTIONS>): number | undefined {
  const { stability, resamples = stability ? USUAL_RESAMPLES : undefined } = checkOptions(STABILITY_OPTIONS, given);
  if (resamples) requireResampling(study);
  return resamples;
}

/** The study's classes, each with the mean of its best Jaccard coefficients in the resamples. */
export async function withStability(study: Study, resamples: number): Promise<Classes> {
  const classes = await study.classes();
  const size = classes.settings.k ?? verbsByMainClass(classes).size;
  const context = { ...study.context, note() {} };
  const sums = new Map<string, number>();
  for await (const vectors of resampledVectors(study, resamples)) {
    // In a tiny corpus a half may have fewer verbs than the whole has classes.
    const k = Math.min(size, vectors.selected.length);
    if (k === 0) continue;
    const found = await groupVerbs(vectors, { ...study.options, k }, context);
    for (const [name, recovery] of recoveryOf(classes, found)) sums.set(name, (sums.get(name) ?? 0) + recovery);
  }
  const stabilityOf = (name: string) => rounded((sums.get(name) ?? 0) / resamples);
  return {
    ...classes,
    descriptions: classes.descriptions.map((one) => ({ ...one, stability: stabilityOf(one.class) })),
  };
}
