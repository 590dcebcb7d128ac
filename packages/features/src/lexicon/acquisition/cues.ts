import { perSymbol, sumOf } from "@verbclass/core";
import { MultiSet } from "mnemonist";
import { isPrepositionPart } from "../../grammar/frame.ts";
import { type Group, type Occurrences, totalOf } from "./occurrences.ts";
import { splitPrefix } from "./prefix-rules.ts";
import { itemsOf, NO_SLOT, type Pattern, phraseParts, type Reading, type Signature } from "./signature.ts";

/** What the learned model knows of a pattern, each with the weight that it has before any training. */
export const CUES = {
  "other case": -2.5,
  "other voice": -1,
  "reflexive as object": -4,
  "no correlate": -3,
  "word's habit": 0.5,
  preposition: -1,
  "prepositional object": 2.5,
  association: 1,
  selectivity: 1,
  "echo of prefix": 1,
  "echo of direction": 6,
  rarity: 0,
  "global frequency": 0.2,
  "prefix rules": 1,
};
/** No lexicon can teach these: it lists neither `sich öffnen` beside `öffnen`, nor correlates, nor `hinein` with `in`. */
export const UNTAUGHT = ["reflexive as object", "no correlate", "echo of direction"] as const;
const NAMES = Object.keys(CUES);
export const cue = (name: keyof typeof CUES) => NAMES.indexOf(name);
const DEPARTURES = {
  case: cue("other case"),
  voice: cue("other voice"),
  sharing: cue("other voice"),
  reflexive: cue("reflexive as object"),
  correlate: cue("no correlate"),
};

/** The preposition that means the same as the end of a prefix (guideline d of section 4.1), where it is another word. */
const ECHOES: [RegExp, string][] = [
  [/ein$/, ".in:Acc"],
  [/(?:hin|her)(?:ab|unter)$/, ".von:Dat .aus:Dat"],
  [/(?:vorbei|vorüber)$/, ".an:Dat .bei:Dat"],
  [/hinweg$/, ".über:Acc"],
  [/hervor$/, ".aus:Dat"],
  [/(?:ab|weg)$/, ".von:Dat"],
  [/zusammen$/, ".mit:Dat"],
];
/** A preposition that repeats such a prefix is an argument by that guideline. After `an` or `mit` it may be chance. */
const DIRECTION = /^(?:(?:hin|her|r)(?:ab|an|auf|aus|ein|über|unter|vor|weg)|vorbei|vorüber)$/;
/** As many occurrences' worth of belief that a word is like any other. */
const PRIOR_OCCURRENCES = 4;
/** A rate below which a preposition counts as no rarer. */
const RARE_RATE = 0.02;
const SELECTIVE_RATIO = 3;

/** What counts as seen of a signature: its prepositions, and the slots that it leaves in no doubt. */
function evidentParts(signature: Signature): string[] {
  const items = itemsOf(signature);
  const parts = items.flatMap((item) =>
    isPrepositionPart(item) ? phraseParts(item) : /^r\/|\+/.test(item) ? item.split("/", 1) : item,
  );
  const objectless =
    signature.startsWith("clause") && !items.some((item) => /\b[ar]\b/.test(item) && !isPrepositionPart(item));
  return [...new Set(objectless ? [...parts, NO_SLOT] : parts)];
}

/** Describes patterns by the parse, by the word's other occurrences, by global frequency and by prefix rules. */
export class Cues {
  private readonly partsOf = perSymbol(evidentParts);
  private readonly words = new Map<string, { total: number; seen: MultiSet<string> }>();
  private readonly rates = new MultiSet<string>();
  /** By preposition: the share of its occurrences that are with words that favour it. */
  private readonly selectivity = new MultiSet<string>();

  constructor(
    private readonly occurrences: Occurrences,
    private readonly frequencies: ReadonlyMap<string, number>,
  ) {
    for (const [word, groups] of occurrences.byWord)
      this.words.set(word, { total: totalOf(groups), seen: this.habits(groups) });
    const words = [...this.words.values()];
    const all = words.reduce((sum, { total }) => sum + total, 0);

    for (const { seen } of words) for (const [part, count] of seen.multiplicities()) this.rates.add(part, count / all);
    for (const { total, seen } of words) {
      for (const [part, count] of seen.multiplicities()) {
        if (this.association(part, count, total) > Math.log(SELECTIVE_RATIO))
          this.selectivity.add(part, count / all / this.rates.count(part));
      }
    }
  }

  /**
   * @param predicted The word's frames by prefix rules.
   * @param alone Describes each occurrence as if it were the word's only one.
   */
  of(word: string, predicted: ReadonlyMap<string, number>, alone = false): (pattern: Pattern) => number[] {
    const { seen, total } = (!alone && this.words.get(word)) || { seen: new MultiSet<string>(), total: 1 };
    const [prefix = ""] = splitPrefix(word, (stem) => this.occurrences.byWord.has(stem)) ?? [];
    const echo = ECHOES.find(([ending]) => ending.test(prefix))?.[1].split(" ");
    const echoes = (part: string) => echo?.includes(part) ?? prefix.endsWith(part.slice(1).split(":")[0]);
    const echoCue = cue(DIRECTION.test(prefix) ? "echo of direction" : "echo of prefix");
    const predictedTotal = sumOf(predicted.values()) || 1;

    const describe = (values: number[], { kind, part, parsed }: Reading) => {
      const count = seen.count(part);
      if (kind !== "preposition") {
        if (!parsed) values[DEPARTURES[kind]]++;
        // The occurrence at hand is among the counted reflexives and correlates.
        const others = count - Number(parsed && (kind === "reflexive" || kind === "correlate"));
        if (parsed || kind !== "correlate") values[cue("word's habit")] += Math.log1p(Math.max(0, others));
        return;
      }
      values[cue("preposition")]++;
      values[cue("prepositional object")] += Number(parsed);
      values[cue("association")] += this.association(part, count, total);
      values[cue("selectivity")] += this.selectivity.count(part);
      values[echoCue] += Number(echoes(part));
      values[cue("rarity")] += 1 / Math.sqrt(total);
    };
    return ({ frame, readings }) => {
      const values = NAMES.map(() => 0);
      for (const reading of readings) describe(values, reading);
      values[cue("global frequency")] = Math.log1p(this.frequencies.get(frame) ?? 0);
      values[cue("prefix rules")] = (predicted.get(frame) ?? 0) / predictedTotal;
      return values;
    };
  }

  private habits(groups: readonly Group[]): MultiSet<string> {
    const seen = new MultiSet<string>();
    for (const { signature, count } of groups) {
      for (const part of this.partsOf(signature)) seen.add(part, count);
    }
    return seen;
  }

  /** The log ratio of a preposition's rate in a word's other occurrences to its rate with all words. */
  private association(part: string, count: number, total: number): number {
    const usual = Math.max(RARE_RATE, this.rates.count(part));
    return Math.log(
      (Math.max(0, count - 1) + PRIOR_OCCURRENCES * usual) / (Math.max(0, total - 1) + PRIOR_OCCURRENCES) / usual,
    );
  }
}
