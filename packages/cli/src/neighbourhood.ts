// The verbs that are like a verb. A store keeps the profiles that they are found by.
import { backgroundPoints, packGuests, packProfiles, Thesaurus } from "@verbclass/cluster";
import { guestsAmong, rareViews, refitted, rounded, type Study } from "@verbclass/core";

const SHARED_FEATURES = 5;

export interface SimilarVerb {
  verb: string;
  /** The cosine without the part that is due to genre, up to 1. */
  similarity: number;
  frequency: number;
  /** The most telling of the features that both verbs have. */
  shared: string[];
}

/** The verbs of the study's vectors, with their profiles. */
function describedVerbs(study: Study) {
  return study.keepDescribed("profiles", async (asked) => {
    const vectors = await asked.vectors();
    const { verbs, frequencies, selected, views } = vectors;
    return {
      verbs,
      frequencies,
      selected,
      profiles: packProfiles(views, guestsAmong(vectors)),
      background: backgroundPoints(views),
    };
  });
}

/** The verbs that are too rare for the study's vectors, with their rows. There are none if a stage takes no guests. */
export function rareVerbs(study: Study) {
  return study.keepDescribed("rare profiles", async (asked) => {
    const rare = await rareViews(asked);
    return rare && { verbs: rare.verbs, rows: packGuests(rare.views) };
  });
}

type Described = Awaited<ReturnType<typeof describedVerbs>>;
type Rare = Awaited<ReturnType<typeof rareVerbs>>;

class Neighbourhood {
  private readonly thesaurus: Thesaurus;
  private readonly verbs: readonly string[];

  constructor(
    private readonly described: Described,
    rare?: Rare,
  ) {
    this.thesaurus = new Thesaurus(described.profiles, described.background, rare?.rows);
    this.verbs = described.verbs.concat(rare?.verbs ?? []);
  }

  nearest(verb: string, top: number): SimilarVerb[] {
    const { verbs, frequencies, selected } = this.described;
    const own = this.verbs.indexOf(verb);
    return this.thesaurus.nearest(own, selected, top).map(({ row, similarity }) => ({
      verb: verbs[row],
      similarity: rounded(similarity),
      frequency: frequencies[row],
      shared: this.thesaurus.telling([own, row], SHARED_FEATURES),
    }));
  }

  /** How alike two verbs are, and the `top` most telling features that both have. */
  likeness(verbs: readonly [string, string], top: number): Pick<SimilarVerb, "similarity" | "shared"> {
    const [first, second] = verbs.map((verb) => this.verbs.indexOf(verb));
    const [similarity] = this.thesaurus.similarities(first, [second]);
    return { similarity: rounded(similarity), shared: this.thesaurus.telling([first, second], top) };
  }
}

/** A neighbourhood in which these verbs can be looked up. They are spelt as they are counted. */
export async function neighbourhoodOf(study: Study, verbs: readonly string[]): Promise<Neighbourhood> {
  const described = await describedVerbs(study);
  const isRare = (verb: string) => !described.verbs.includes(verb);
  if (!verbs.some(isRare))
    return study.derive("neighbourhood", study.describing, async () => new Neighbourhood(described));
  const fitted = await refitted(study);
  const rare = await rareVerbs(fitted);
  if (!rare) {
    const chosen = described.selected.map((row) => described.verbs[row]);
    return new Neighbourhood(await describedVerbs(await study.with({ verbs: [...verbs, ...chosen] })));
  }
  return study.derive(
    "wider neighbourhood",
    study.describing,
    async () => new Neighbourhood(await describedVerbs(fitted), rare),
  );
}
