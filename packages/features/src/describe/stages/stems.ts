// Describes a verb by its spelling. Verbs of one stem or one prefix are often related, and a rare verb shows this as
// clearly as a frequent one. The prefixes are learned from the verbs themselves, so no language needs a list.
import { countView, defineStage, withView } from "@verbclass/core";
import { MultiSet } from "mnemonist";

/** Shorter beginnings and ends are the same in too many unrelated verbs. */
const [SHORTEST_PREFIX, SHORTEST_STEM] = [2, 4];
/** A prefix stands before at least so many verbs, and before a verb in this share of the lemmas that begin with it. */
const [LEAST_VERBS, LEAST_SHARE] = [3, 0.3];

/**
 * A common verb has a meaning of its own (`annehmen` is no kind of `nehmen`), and enough uses to show it. So prefix and
 * stem count half for a verb that has this share of the clauses, or in a small corpus this frequency, and ever less above.
 */
const HALF_TRUSTED = { share: 1e-4, frequency: 50 };

/** Each way to cut a lemma in two. A phrasal or multi-word verb begins with a verb and not a prefix, so it has none. */
function cutsOf(lemma: string): { prefix: string; stem: string }[] {
  const cuts = [];
  for (let at = SHORTEST_PREFIX; at <= lemma.length - SHORTEST_STEM && !lemma.includes(" "); at++) {
    cuts.push({ prefix: lemma.slice(0, at), stem: lemma.slice(at) });
  }
  return cuts;
}

function prefixesOf(verbs: ReadonlySet<string>): Set<string> {
  const [beginnings, beforeVerb] = [new MultiSet<string>(), new MultiSet<string>()];
  for (const verb of verbs) {
    for (const { prefix, stem } of cutsOf(verb)) {
      beginnings.add(prefix);
      if (verbs.has(stem)) beforeVerb.add(prefix);
    }
  }
  const prefixes = new Set<string>();
  for (const [prefix, count] of beforeVerb.multiplicities()) {
    if (count >= LEAST_VERBS && count >= LEAST_SHARE * beginnings.count(prefix)) prefixes.add(prefix);
  }
  // A piece of a commoner prefix is none itself: `üb` only stands before `erleben` because `über` stands before `leben`.
  for (const prefix of [...prefixes]) {
    for (let end = SHORTEST_PREFIX; end < prefix.length; end++) {
      const piece = prefix.slice(0, end);
      if (beforeVerb.count(piece) < beforeVerb.count(prefix)) prefixes.delete(piece);
    }
  }
  return prefixes;
}

export const stems = defineStage({
  name: "stems",
  summary: "The verb's prefix and the verb that follows it, as in `prefix ver` and `stem kaufen`",
  tables: [],
  takesGuests: true,
  create:
    () =>
    ({ counts, verbs, frequencies, guests, views }) => {
      const known = new Set(verbs.filter((_, row) => !guests?.[row]));
      const prefixes = prefixesOf(known);
      const half = Math.max(HALF_TRUSTED.share * counts.totals.clauses, HALF_TRUSTED.frequency);
      const view = countView(
        "stems",
        verbs,
        (verb, add, row) => {
          const trust = half / (half + frequencies[row]);
          // Each verb is its own stem too, which links it with those that are derived from it.
          add(`stem ${verb}`, 1);
          for (const { prefix, stem } of cutsOf(verb)) {
            if (!prefixes.has(prefix) || !known.has(stem)) continue;
            add(`prefix ${prefix}`, trust);
            add(`stem ${stem}`, trust);
          }
        },
        guests,
      );
      return withView(views, view);
    },
});
