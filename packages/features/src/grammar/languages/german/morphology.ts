import { type Morphology, perSymbol } from "@verbclass/core";
import { MultiMap } from "mnemonist";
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
/** Of an irregular form, and of one with a suffix that only verbs have. */
const MARKED = 1.5;
/** Scales the weight of a weak participle with `ge` where it belongs. */
const WITH_GE = 1.4;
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
  /^(?:verschollen|beklommen|verstohlen|verlogen|erlogen|angeboren|entlegen|verschieden|sachte?|beileibe|infrage|un(?!ter|i|ke).*|(?:von|auf)seiten|dr?unten)(?:e[mnrs]?)?$/;
const NEEDS_LINK = /(?:[dt]|[bdfgkpt][mn]|chn)$/;
/** An unstressed `el` or `er`, after which the infinitive ends in `n` alone. */
const UNSTRESSED = /e[lr]$(?<=(?:[aeiouäöüy].*[^aeiouäöü]|au|[eä]u|ei)..)/;
const STRESSED = /(?:schwer|quer|kreier|(?:be|aus|ein|ab)scher)$/;
/** A `ge` that belongs to the stem and marks no participle. */
const OWN_GE = /^ge(?:meind|wöhn|sell|stalt|nehmig|fährd|währleist|nüg|währ|nie[ßs]|.*[aeiouäöü].*iert$)/;
/** But not of the verbs that exist with and without a `ge` of their own. */
const WEAK_PARTICIPLE = /^ge(?!(?:hör|brauch|lang|leit|reich|denk|wahr|horch|steh)e?t$).*[aeiouäöü].*t$/;
const OWN_PREFIX = new RegExp(`^(?:${INSEPARABLE_PREFIXES.join("|")})`);
/** Participles that are other verbs' infinitives once they lack `ge`. */
const LIKE_AN_INFINITIVE = /^(?:legen|ziehen|wesen)$/;
/** Weak stems that are also a changed stem of a strong verb, and so must weigh as much. */
const WEAK_HOMOGRAPH = /(?:führ|tränk|dräng|zwäng|schalt|spann|flöß|vermiss|gelang|la(?:ss|ß)|^fäll)$/;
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
    let weight = loan ? MARKED : scale * (plain !== linked && NEEDS_LINK.test(stem) ? linked : plain);
    if (weight > SHORTENED && WEAK_HOMOGRAPH.test(stem)) weight = MARKED;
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
  const prefixes = new MultiMap<string, { prefix: string; separable: boolean }>();
  for (const prefix of [...PARTICLES, ...INSEPARABLE_PREFIXES]) {
    prefixes.set(prefix.slice(0, 2), { prefix, separable: PARTICLES.includes(prefix) });
  }

  /** Offers the irregular verbs of which `rest` is a form, with the prefixes `before` it. */
  function offerIrregular(before: string, rest: string, separable: boolean, offer: Offer): void {
    for (const { infinitive, participle } of irregular.get(withoutSharpS(rest)) ?? NONE) {
      if (!participle) offer(before + infinitive, MARKED);
      // Without `ge`, a participle needs an unstressed prefix, which may be part of the verb (`verloren`).
      else if (before === "") offer(infinitive, OWN_PREFIX.test(infinitive) ? MARKED : SHORTENED);
      else if (before.endsWith("ge") || LIKE_AN_INFINITIVE.test(rest) || (separable && rest === "beten")) continue;
      else offer(before + infinitive, separable ? 1.1 : MARKED);
    }
  }

  /**
   * Offers the analyses in which the stem starts at `at`, or after further prefixes.
   * @returns Whether a particle is followed by a `ge` that can only mark a participle.
   */
  function offerPrefixed(form: string, at: number, separable: boolean, depth: number, offer: Offer): boolean {
    const before = form.slice(0, at);
    const rest = form.slice(at);
    let participle = false;
    offerIrregular(before, rest, separable, offer);
    if (separable && rest.startsWith("ge") && rest.length > 4 && !OWN_GE.test(rest)) {
      for (const known of irregular.get(withoutSharpS(rest.slice(2))) ?? NONE)
        if (known.participle) offer(before + known.infinitive, MARKED * 1.1);
      offerWeak(before + rest.slice(2), true, WITH_GE, offer);
      participle = at > 0 && WEAK_PARTICIPLE.test(rest);
    }
    if (separable && at > 0 && rest.startsWith("zu") && rest.length > 4 && /(?:[ehlr]|tu|sei)n$/.test(rest)) {
      // `hinzu`, `herzu` and `dazu` are particles themselves.
      offer(before + rest.slice(2).replace(/hn$/, "hen"), /^(?:hin|her|da)$/.test(before) ? 1.2 : MARKED * 1.5);
    }
    for (const next of (depth < MOST_PREFIXES && prefixes.get(rest.slice(0, 2))) || NONE) {
      if (rest.length > next.prefix.length + 1 && rest.startsWith(next.prefix))
        participle = offerPrefixed(form, at + next.prefix.length, next.separable, depth + 1, offer) || participle;
    }
    return participle;
  }

  return {
    standardise: (word) =>
      anyOldSpelling.test(word) ? OLD_SPELLINGS.reduce((text, [old, now]) => text.replace(old, now), word) : word,
    analyse(form, offer) {
      if (!WORD.test(form) || NO_VERB.test(form) || form.endsWith("swert")) return;
      const participle = offerPrefixed(form, 0, true, 0, offer);
      offerWeak(form, false, participle ? SHORTENED : 1, offer);
    },
  };
}
