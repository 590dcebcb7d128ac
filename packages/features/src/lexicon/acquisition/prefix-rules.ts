import { compareText } from "@verbclass/core";
import { MultiMap } from "mnemonist";
import { frameParts } from "../../grammar/frame.ts";
import { INSEPARABLE_PREFIXES, PARTICLES } from "../../grammar/languages/german/prefixes.ts";

export type Frames = ReadonlyMap<string, ReadonlySet<string>>;

/** The conditions of Schiehlen and Spranger 2004, section 3, by their numbers. */
export type Condition = 1 | 2 | 3;
export const ALL_CONDITIONS: readonly Condition[] = [1, 2, 3];

/** Verbs with this prefix whose stem has the frame `from` have the frame `to`. */
export interface PrefixRule {
  prefix: string;
  from: string;
  to: string;
  /** The relative frequency of `to`, given the prefix and `from`. */
  weight: number;
  /** The verbs that it was learned from. */
  verbs: string[];
}

/** With the verb itself, for condition 2. */
const LEAST_VERBS = 3;
const SHORTEST_STEM = 3;
const LONGEST_PREFIX = 20;

let prefixPattern: RegExp | undefined;

/** The longest prefix, separable or not, that leaves a stem. */
export function splitPrefix(
  verb: string,
  isStem: (stem: string) => boolean,
): [prefix: string, stem: string] | undefined {
  prefixPattern ??= new RegExp(`^(?:(?:${PARTICLES.join("|")}){1,3}|${INSEPARABLE_PREFIXES.join("|")})$`);
  for (let at = Math.min(LONGEST_PREFIX, verb.length - SHORTEST_STEM); at >= 2; at--) {
    if (isStem(verb.slice(at)) && prefixPattern.test(verb.slice(0, at))) return [verb.slice(0, at), verb.slice(at)];
  }
  return undefined;
}

function extendsFrame(longer: string, shorter: string): boolean {
  const parts = frameParts(longer)!;
  return frameParts(shorter)!.every((part) => parts.includes(part));
}

function grouped<T>(items: Iterable<T>, keyOf: (item: T) => string): MultiMap<string, T> {
  const groups = new MultiMap<string, T>();
  for (const item of items) groups.set(keyOf(item), item);
  return groups;
}

/** Rules that carry frames from a stem to its prefix verbs, learned from a lexicon. */
export class PrefixRules {
  readonly rules: PrefixRule[];
  private readonly byStart: MultiMap<string, PrefixRule>;

  /** @param teaches Which prefix verbs to learn from. Stems are looked up in the whole lexicon. */
  constructor(
    private readonly lexicon: Frames,
    conditions: readonly Condition[] = ALL_CONDITIONS,
    teaches: (verb: string) => boolean = () => true,
  ) {
    let pairs = [...lexicon].flatMap(([verb, frames]) => {
      const [prefix, stem] = (teaches(verb) && this.split(verb)) || [];
      if (!prefix) return [];
      return [...frames].flatMap((to) => [...lexicon.get(stem!)!].map((from) => ({ verb, prefix, from, to })));
    });
    const ruleOf = ({ prefix, from, to }: (typeof pairs)[number]) => `${prefix} ${from} ${to}`;
    const keepGroups = (keyOf: typeof ruleOf, wanted: (size: number) => boolean) =>
      [...grouped(pairs, keyOf).containers()].filter(({ length }) => wanted(length)).flat();
    if (conditions.includes(1)) pairs = pairs.filter(({ from, to }) => extendsFrame(to, from));
    if (conditions.includes(2)) pairs = keepGroups(ruleOf, (verbs) => verbs >= LEAST_VERBS);
    if (conditions.includes(3))
      pairs = keepGroups(
        ({ verb, to }) => `${verb} ${to}`,
        (sources) => sources === 1,
      );

    const starts = grouped(pairs, ({ prefix, from }) => `${prefix} ${from}`);
    this.rules = [...grouped(pairs, ruleOf).containers()].map((group) => {
      const { prefix, from, to } = group[0];
      const weight = group.length / starts.get(`${prefix} ${from}`)!.length;
      return { prefix, from, to, weight, verbs: group.map(({ verb }) => verb).sort() };
    });
    this.rules.sort(
      (a, b) =>
        compareText(a.prefix, b.prefix) ||
        compareText(a.from, b.from) ||
        b.weight - a.weight ||
        compareText(a.to, b.to),
    );
    this.byStart = grouped(this.rules, ({ prefix, from }) => `${prefix} ${from}`);
  }

  split(verb: string): [prefix: string, stem: string] | undefined {
    return splitPrefix(verb, (stem) => this.lexicon.has(stem));
  }

  /** The frames that follow from the verb's stem, each with the summed weight of the rules that derive it. */
  predict(verb: string): Map<string, number> {
    const weights = new Map<string, number>();
    const [prefix, stem] = this.split(verb) ?? [];
    for (const from of stem ? [...this.lexicon.get(stem)!].sort() : []) {
      for (const { to, weight } of this.byStart.get(`${prefix} ${from}`) ?? [])
        weights.set(to, (weights.get(to) ?? 0) + weight);
    }
    return weights;
  }
}
