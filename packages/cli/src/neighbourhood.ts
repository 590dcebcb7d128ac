// The verbs that are like a verb. A store keeps the profiles that they are found by.
import { packProfiles, Thesaurus } from "@verbclass/cluster";
import { fitVectors, nameOf, rounded, type Study, type Vectors } from "@verbclass/core";

const SHARED_FEATURES = 5;

export interface SimilarVerb {
  verb: string;
  /** The cosine, up to 1. */
  similarity: number;
  frequency: number;
  /** The most telling of the features that both verbs have. */
  shared: string[];
}

/**
 * The study's stages, run on every verb that was seen at all. Rare verbs are looked up in these vectors, so that none of
 * them needs a fit of its own. The frequent verbs remain the ones that are selected.
 */
async function vectorsOfAllVerbs(study: Study): Promise<Vectors> {
  const { verbs, selected, settings } = await study.vectors();
  // The background serves clustering alone, and costs more than all other stages.
  const stages = (settings.stages ?? []).filter((stage) => nameOf(stage) !== "background");
  const counts = await study.repairedCounts(settings.tables);
  const all = await fitVectors(counts, { stages, minFrequency: 1 }, { ...study.context, note() {} });
  const chosen = new Set(selected.map((row) => verbs[row]));
  return { ...all, selected: all.verbs.flatMap((verb, row) => (chosen.has(verb) ? row : [])) };
}

function pack({ verbs, frequencies, selected, views }: Vectors) {
  const numbers = { frequencies: Int32Array.from(frequencies), selected: Int32Array.from(selected) };
  return { verbs, ...numbers, profiles: packProfiles(views) };
}

class Neighbourhood {
  private readonly thesaurus: Thesaurus;

  constructor(private readonly packed: ReturnType<typeof pack>) {
    this.thesaurus = new Thesaurus(packed.profiles);
  }

  nearest(verb: string, top: number): SimilarVerb[] {
    const own = this.packed.verbs.indexOf(verb);
    const found = this.thesaurus.nearest(own, this.packed.selected, top);
    return found.map(({ row, similarity }) => this.described(own, row, similarity, SHARED_FEATURES));
  }

  /** How the second verb is like the first. */
  likeness(first: string, second: string, features: number): SimilarVerb {
    const [own, row] = [first, second].map((verb) => this.packed.verbs.indexOf(verb));
    return this.described(own, row, this.thesaurus.similarities(own, [row])[0], features);
  }

  private described(own: number, row: number, similarity: number, features: number): SimilarVerb {
    const { verbs, frequencies } = this.packed;
    const shared = this.thesaurus.telling([own, row], features);
    return { verb: verbs[row], similarity: rounded(similarity), frequency: frequencies[row], shared };
  }
}

/** The neighbourhood of the frequent verbs alone, or that in which rare verbs can be looked up too. */
export function neighbourhoodIn(study: Study, scope: "frequent" | "all"): Promise<Neighbourhood> {
  return study.derive("neighbourhood", [study.describing, scope], async () => {
    const vectors = () => (scope === "all" ? vectorsOfAllVerbs(study) : study.vectors());
    return new Neighbourhood(
      await study.keepDescribed(`profiles of ${scope} verbs`, async () => pack(await vectors())),
    );
  });
}

/** The neighbourhood that has these verbs, which are spelt as they are counted. */
export async function neighbourhoodOf(study: Study, verbs: readonly string[]): Promise<Neighbourhood> {
  const frequent = await study.keepDescribed("described verbs", async () => (await study.vectors()).verbs);
  return neighbourhoodIn(study, verbs.every((verb) => frequent.includes(verb)) ? "frequent" : "all");
}
