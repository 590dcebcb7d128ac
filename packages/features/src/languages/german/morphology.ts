import { type Morphology, perSymbol } from "@verbclass/core";
import { irregularForms, withoutSharpS } from "./irregular-verbs.ts";
import { INSEPARABLE_PREFIXES, PARTICLES } from "./prefixes.ts";

type Offer = Parameters<Morphology["analyse"]>[1];

/** Spellings from before 1901 and 1996, and a clitic `es`. The `h` of `enthalten` belongs to the stem. */
const OLD_SPELLINGS: [RegExp, string][] = [
  [/['’]s?$|s$(?<=[^e]ts|^wars|^gings|^gabs)/, ""],
  [/th(?<!(?:en|mi|fes|for|gu|stat|berei|zurech)th)/, "t"],
  [/ir(?=en?$|s?t$|ten?$)(?<=..[^e]ir)(?<!verwir)/, "ier"],
  [/ie(?=ng)(?<=[fgh]ie)|ie(?=b)(?<=gie)/, "i"],
  [/miß(?=...)/, "miss"],
  [/erwieder(?=[ne]$|s?t$|ten?$)/, "erwider"],
  [/ödt/, "öt"],
  [/ss(?=en?$|e?t$|ten?$)(?<=(?:ie|ei|eu|äu)ss)/, "ß"],
];

/** Each weak ending with its weight, and its weight after a stem that needs a linking `e` (`redet`, `atmet`). */
const ENDINGS: [string, number, number][] = [
  ["", 0.3, 0.3],
  ["e", 0.8, 0.8],
  ["en", 1, 1],
  ["end", 0.5, 0.5],
  ["st", 0.7, 0],
  ["est", 0.4, 0.8],
  ["t", 0.9, 0],
  ["et", 0.4, 1],
  ["te", 1.1, 0],
  ["ete", 0.3, 1.2],
  ["ten", 1.05, 0],
  ["eten", 0.3, 1.2],
  ["test", 1, 0],
  ["etest", 0.3, 1.2],
  ["tet", 0.4, 0],
];
/** Of an irregular form, and of one with `ge` or `zu` where they belong. */
const MARKED = 1.5;
/** Of a form that has lost an `e`, as `sehn` has. */
const SHORTENED = 0.5;
const MOST_PREFIXES = 4;
const NONE: readonly never[] = [];

const WORD = /^[a-zäöüßé]{2,40}$/;
const VOWEL = /[aeiouäöüy]/;
/** `wandle` is a form of `wandeln`. */
const LOST_E = /(?:[^aeiouäöühlr][lr]|[ae]ur|chl)$/;
const LOAN_SUFFIX = /[aeiou][^aeiou]+ier$/;
/** Participles that live on as adjectives only, and other words that taggers take for verbs and that would pass for one. */
const NO_VERB =
  /^(?:verschollen|beklommen|verstohlen|verlogen|erlogen|angeboren|entlegen|verschieden|sachte?|beileibe|(?:von|auf)seiten|dr?unten)(?:e[mnrs]?)?$/;
const NEEDS_LINK = /(?:[dt]|[bdfgkpt][mn]|chn)$/;
/** An unstressed `el` or `er`, after which the infinitive ends in `n` alone. */
const UNSTRESSED = /e[lr]$(?<=(?:[aeiouäöüy].*[^aeiouäöü]|au|[eä]u|ei)..)/;
const STRESSED = /(?:schwer|quer|kreier|(?:be|aus|ein|ab)scher)$/;
/** A `ge` that belongs to the stem and marks no participle. */
const OWN_GE = /^ge(?:meind|wöhn|sell|stalt|nehmig|fährd|währleist|nüg|.*[aeiouäöü].*iert$)/;
const ONE_VOWEL_BEFORE_SHARP_S = /[^aeiouäöü][aeiouäöü]ß$/;

/** The endings that a word with this last letter can have. */
const endingsBefore = perSymbol((last: string) =>
  ENDINGS.filter(([ending]) => (ending.at(-1) ?? last) === last).map(([ending, plain, linked]) => ({
    ending,
    plain,
    linked,
  })),
);

function offerStem(stem: string, weight: number, offer: Offer): void {
  const last = stem.at(-1);
  if (weight === 0 || (last === "e" && !stem.endsWith("ie")) || !VOWEL.test(stem)) return;
  const short = last === "e" || ((last === "l" || last === "r") && UNSTRESSED.test(stem) && !STRESSED.test(stem));
  offer(stem + (short ? "n" : "en"), weight);
}

/** @param scale Multiplies the weights. A participle takes only the endings `t` and `et`. */
function offerWeak(word: string, participle: boolean, scale: number, offer: Offer): void {
  for (const { ending, plain, linked } of endingsBefore(word.at(-1)!)) {
    if (!word.endsWith(ending) || (participle && ending !== "t" && ending !== "et")) continue;
    const stem = word.slice(0, word.length - ending.length);
    const last = stem.at(-1);
    const loan = last === "r" && LOAN_SUFFIX.test(stem);
    const weight = loan ? MARKED : scale * (plain !== linked && NEEDS_LINK.test(stem) ? linked : plain);
    offerStem(stem, weight, offer);
    if (ending[0] !== "e") {
      // `küßte` is a form of `küssen`, but `grüßte` one of `grüßen`.
      if (last === "ß" && ONE_VOWEL_BEFORE_SHARP_S.test(stem)) offer(`${stem.slice(0, -1)}ssen`, weight * 1.01);
    } else if ((last === "l" || last === "r") && LOST_E.test(stem)) {
      offerStem(`${stem.slice(0, -1)}e${last}`, weight * 1.05, offer);
    }
  }
  if (participle || !word.endsWith("n")) return;
  const stem = word.slice(0, -1);
  offerStem(stem, /(?:e[lr]|ie)$/.test(stem) ? 1 : SHORTENED, offer);
}

/** German conjugation, read backwards. */
export function germanMorphology(): Morphology {
  const irregular = irregularForms();
  const anyOldSpelling = new RegExp(OLD_SPELLINGS.map(([old]) => old.source).join("|"));
  const prefixes = new Map<string, { prefix: string; separable: boolean }[]>();
  for (const prefix of [...PARTICLES, ...INSEPARABLE_PREFIXES]) {
    const start = prefix.slice(0, 2);
    prefixes.set(start, [...(prefixes.get(start) ?? []), { prefix, separable: PARTICLES.includes(prefix) }]);
  }

  /** Offers the analyses in which the stem starts at `at`, or after further prefixes. */
  function offerPrefixed(form: string, at: number, separable: boolean, depth: number, offer: Offer): void {
    const before = form.slice(0, at);
    const rest = form.slice(at);
    const key = rest.includes("ß") ? withoutSharpS(rest) : rest;
    for (const { infinitive, participle } of irregular.get(key) ?? NONE) {
      if (participle && before.endsWith("ge")) continue;
      // Without `ge`, a participle needs a prefix, which may be part of the verb (`verloren`).
      const bare = participle && at === 0 && !INSEPARABLE_PREFIXES.some((prefix) => rest.startsWith(prefix));
      offer(before + infinitive, bare ? SHORTENED : participle && separable && at > 0 ? 1.1 : MARKED);
    }
    if (separable && rest.startsWith("ge") && rest.length > 4) {
      for (const { infinitive, participle } of irregular.get(key.slice(2)) ?? [])
        if (participle) offer(before + infinitive, MARKED * 1.1);
      if (!OWN_GE.test(rest)) offerWeak(before + rest.slice(2), true, MARKED, offer);
    }
    if (separable && at > 0 && rest.startsWith("zu") && /^zu.{2,}n$/.test(rest)) offer(before + rest.slice(2), MARKED);
    if (depth === MOST_PREFIXES) return;
    for (const next of prefixes.get(rest.slice(0, 2)) ?? NONE) {
      if (rest.length > next.prefix.length + 1 && rest.startsWith(next.prefix))
        offerPrefixed(form, at + next.prefix.length, next.separable, depth + 1, offer);
    }
  }

  return {
    standardise: (word) =>
      anyOldSpelling.test(word) ? OLD_SPELLINGS.reduce((text, [old, now]) => text.replace(old, now), word) : word,
    analyse(form, offer) {
      if (!WORD.test(form) || NO_VERB.test(form) || form.endsWith("swert")) return;
      offerWeak(form, false, 1, offer);
      offerPrefixed(form, 0, true, 0, offer);
    },
  };
}
