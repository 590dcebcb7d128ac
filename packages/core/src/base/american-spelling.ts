// English verbs are named in American spelling. The rules live here because every place that looks up a typed verb
// needs them, whether or not it knows the language.

/** The verbs that end in `-ise` in every spelling. */
const ALWAYS_ISE =
  /(?:[aeouvw]|^(?:a|up|sun)?r|pr|(?:ex|in|exer|exor|circum|pre|con)c|(?:pro|sur|de|pre|re)m|desp|franch|advert|chast|merchand|parad|expert|treat)ise$/;

const RULES: readonly (readonly [british: RegExp, american: string])[] = [
  [/(?<=pract)ise$/, "ice"],
  [/(?<=[a-z]{3})ise$/, "ize"],
  [/(?<=[a-z]{3}l)yse$/, "yze"],
  [/(?<=arm|clam|col|endeav|fav|flav|harb|hon|hum|lab|neighb|rum|sav|succ|vap)our$/, "or"],
  [/(?<=^(?:re|de)?cen|reconnoi|^mi)tre$/, "ter"],
  [/(?<=^(?:appa|enthra|insta|reinsta|disti|insti|fulfi|enro))l$/, "ll"],
  [/man(?:oe|œ)uvre$/, "maneuver"],
  [/(?<=^(?:re)?m|^sm)oul(?=(?:d|t|der)$)/, "ol"],
  [/^plough$/, "plow"],
  [/^enquire$/, "inquire"],
  [/^licence$/, "license"],
  [/^catalogue$/, "catalog"],
  [/(?<=^(?:re)?program)me$/, ""],
  [/^gaol$/, "jail"],
  [/^shew$/, "show"],
];

/** A verb in lower case as Americans spell it. In a verb of several words, only the first changes. */
export function americanSpelling(verb: string): string {
  return verb.replace(/^[\p{L}-]+/u, (word) => {
    const rule = ALWAYS_ISE.test(word) ? undefined : RULES.find(([british]) => british.test(word));
    return rule ? word.replace(...rule) : word;
  });
}
