/** What sets a language apart from the others. Everything is optional; lists of words are lower-case lemmas. */
export interface LanguageRules {
  /** How a particle joins its verb: as a `prefix` (felkér) or, by default, as a `word` after it (give up). */
  particles?: "prefix" | "word";
  /** Whether case marks the function of a phrase. Turn it off where only pronouns show case. */
  cases?: boolean;
  /** Whether position tells objects apart: of two, the first is indirect, and one alone is not. */
  doubleObjects?: boolean;
  /** Other names of a case, as in `{ Sub: "Sbl" }`. */
  caseNames?: Readonly<Record<string, string>>;
  /** The cases in which a phrase without an adposition is an indirect object. */
  indirectCases?: readonly string[];
  /** Reflexive pronouns that lack the feature `Reflex=Yes`. */
  reflexives?: readonly string[];
  /** The type of clause that each complementiser opens, as in `{ whether: "if" }` for the frame `ns-if`. */
  complementisers?: Readonly<Record<string, string>>;
  /** Words that open an indirect question (`ns-w`) and lack the feature `PronType=Int`. */
  questionWords?: readonly string[];
  /** The type of non-finite complement that each XPOS marks, as in `{ VBG: "ing" }` for the frame `ni-ing`. */
  nonFinite?: Readonly<Record<string, string>>;
  /** Adpositions that mark the agent of a passive, where the labels do not. */
  agentMarkers?: readonly string[];
  /** The XPOS of participles that are passive when they have no auxiliary. */
  passiveParticiples?: readonly string[];
  /** Nouns whose phrases are adjuncts, whatever their adposition or case. */
  temporalNouns?: readonly string[];
}

/** The rules with their defaults, in a form that is quick to look up. */
export function compileRules(rules: LanguageRules) {
  const lookup = (entries: Readonly<Record<string, string>> = {}) => new Map(Object.entries(entries));
  return {
    particles: rules.particles ?? "word",
    cases: rules.cases ?? true,
    doubleObjects: rules.doubleObjects ?? false,
    caseNames: lookup(rules.caseNames),
    indirectCases: new Set(rules.indirectCases),
    reflexives: new Set(rules.reflexives),
    complementisers: lookup(rules.complementisers),
    questionWords: new Set(rules.questionWords),
    nonFinite: lookup(rules.nonFinite),
    agentMarkers: new Set(rules.agentMarkers),
    passiveParticiples: new Set(rules.passiveParticiples),
    temporalNouns: new Set(rules.temporalNouns),
  };
}

export type CompiledRules = ReturnType<typeof compileRules>;
