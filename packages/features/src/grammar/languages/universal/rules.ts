import type { Token } from "@verbclass/core";

/** What sets a language apart from the others. Everything is optional; lists of words are lower-case lemmas. */
export interface LanguageRules {
  /** How a particle joins its verb: as a `prefix` (felkér), as a `word` after it (give up, the default), or not. */
  particles?: "prefix" | "word" | "none";
  /** Whether a plain `compound` under a verb forms a light-verb unit with it, as `compound:lvc` always does. */
  compoundVerbs?: boolean;
  /** The dictionary form of a word, where the lemma column has something else, such as a string of morphemes. */
  dictionaryForm?: (token: Token) => string;
  /** The adposition of an oblique, where it is written as a suffix and the tags give no case. */
  suffixedAdposition?: (token: Token) => string | undefined;
  /** Whether `Voice=Pass` makes a passive even where the subject is a plain `nsubj`. */
  passiveByVoice?: boolean;
  /** Matches the lemmas of verbs that are passive in form and active in meaning. */
  deponents?: RegExp;
  /** Whether a finite passive without a subject is impersonal. Otherwise its patient is a dropped pronoun. */
  impersonalPassives?: boolean;
  /** Whether a passive participle that is tagged as an adjective has its verb's lemma, and so gives a clause. */
  adjectivalParticiples?: boolean;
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
  /** Whether that holds for every past participle without a plain subject or an object, whatever its XPOS. */
  barePassives?: boolean;
  /** Nouns whose phrases are adjuncts, whatever their adposition or case. */
  temporalNouns?: readonly string[];
}

/** The rules with their defaults, in a form that is quick to look up. */
export function compileRules(rules: LanguageRules) {
  const lookup = (entries: Readonly<Record<string, string>> = {}) => new Map(Object.entries(entries));
  return {
    particles: rules.particles ?? "word",
    compoundVerbs: rules.compoundVerbs ?? false,
    dictionaryForm: rules.dictionaryForm,
    suffixedAdposition: rules.suffixedAdposition,
    passiveByVoice: rules.passiveByVoice ?? false,
    deponents: rules.deponents,
    impersonalPassives: rules.impersonalPassives ?? false,
    adjectivalParticiples: rules.adjectivalParticiples ?? false,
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
    barePassives: rules.barePassives ?? false,
    temporalNouns: new Set(rules.temporalNouns),
  };
}

export type CompiledRules = ReturnType<typeof compileRules>;
