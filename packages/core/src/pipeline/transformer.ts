import type { TransformClause, TransformTools } from "../plugins/grammar.ts";
import type { Choice } from "../plugins/options.ts";
import type { Context } from "../plugins/plugin.ts";
import { createPlugin } from "../plugins/registry.ts";
import type { Clause } from "../records/clause.ts";
import type { Extraction, ExtractionSettings } from "../records/settings.ts";

/** The clause transforms that some settings name, in the order in which they apply. */
export function transformsOf({ multiwords, reflexives, transform = [] }: ExtractionSettings): Choice[] {
  return [...(multiwords ? ["multiwords"] : []), ...(reflexives ? ["reflexives"] : []), ...transform];
}

/** Passes clauses through the clause transforms. The clauses of a sentence must come one after another. */
export class Transformer {
  /** Every name that a transform has given to a verb. */
  readonly names = new Set<string>();
  private readonly transforms: TransformClause[];
  private readonly tools: TransformTools;
  /** The observers whose words are the verbs of other clauses, and so must follow when those are renamed. */
  private readonly namingVerbs: string[];
  /** The latest name of each verb of the current sentence. */
  private readonly current = new Map<string, string>();
  private sentence = -1;

  constructor(transforms: readonly Choice[], { lang = "", multiwords = [] }: Extraction, context: Context) {
    const grammar = createPlugin("language", lang, context);
    this.tools = { multiwords, frames: (clause) => grammar.frames?.(clause) ?? clause.frames };
    this.transforms = transforms.map((choice) => createPlugin("transform", choice, context));
    this.namingVerbs = context.registry.all("observer").flatMap(({ name, namesVerbs }) => (namesVerbs ? name : []));
  }

  /** The transformed clause, or nothing if a transform drops it. */
  apply(given: Clause): Clause | undefined {
    const { current } = this;
    if (given.sentence.hash !== this.sentence) current.clear();
    this.sentence = given.sentence.hash;
    let clause = given;
    for (const name of this.namingVerbs) {
      const verbs = given.observations[name];
      if (!verbs?.some((verb) => current.has(verb))) continue;
      const renamed = verbs.map((verb) => current.get(verb) ?? verb);
      clause = { ...clause, observations: { ...clause.observations, [name]: renamed } };
    }
    const original = given.verb;
    for (const transform of this.transforms) {
      const before = clause.verb;
      const next = transform(clause, this.tools);
      if (!next) return undefined;
      if (next.verb !== before) this.names.add(next.verb);
      clause = next;
    }
    if (clause.verb === original) current.delete(original);
    else current.set(original, clause.verb);
    return clause;
  }
}
