import { isPrepositionPart, perSymbol } from "@verbclass/core";
import { type Group, type Occurrences, totalOf } from "./occurrences.ts";
import { splitPrefix } from "./prefix-rules.ts";
import { itemsOf, NO_SLOT, type Pattern, phraseParts, type Reading, type Signature } from "./signature.ts";

/** What the learned model knows of a pattern, each with the weight that it has before any training. */
export const CUES = {
  "other case": -2.5,
  "other voice": -1,
  "reflexive as object": -4,
  "no correlate": -1,
  "word's habit": 0.5,
  preposition: -1,
  "prepositional object": 2.5,
  association: 1,
  selectivity: 1,
  "echo of prefix": 1,
  rarity: 0,
  "global frequency": 0.2,
  "prefix rules": 1,
};
const NAMES = Object.keys(CUES);
const cue = (name: keyof typeof CUES) => NAMES.indexOf(name);
const DEPARTURES = {
  case: cue("other case"),
  voice: cue("other voice"),
  reflexive: cue("reflexive as object"),
  correlate: cue("no correlate"),
};

/** The preposition that means the same as the end of a prefix (guideline d of section 4.1), where it is another word. */
const ECHOES: [RegExp, string][] = [
  [/ein$/, ".in:Acc"],
  [/(?:vorbei|vorüber)$/, ".an:Dat"],
  [/hinweg$/, ".über:Acc"],
  [/hervor$/, ".aus:Dat"],
  [/(?:ab|weg)$/, ".von:Dat"],
  [/zusammen$/, ".mit:Dat"],
];
/** As many occurrences' worth of belief that a word is like any other. */
const PRIOR_OCCURRENCES = 4;
/** A rate below which a preposition counts as no rarer. */
const RARE_RATE = 0.02;
const SELECTIVE_RATIO = 3;

/** What counts as seen of a signature: its prepositions, and the slots that it leaves in no doubt. */
function evidentParts(signature: Signature): string[] {
  const items = itemsOf(signature);
  const parts = items.flatMap((item) =>
    isPrepositionPart(item) ? phraseParts(item) : item.startsWith("r/") ? "r" : item,
  );
  const objectless =
    signature.startsWith("clause") && !items.some((item) => /\b[ar]\b/.test(item) && !isPrepositionPart(item));
  return [...new Set(objectless ? [...parts, NO_SLOT] : parts)];
}

/** Describes patterns by the parse, by the word's other occurrences, by global frequency and by prefix rules. */
export class Cues {
  private readonly partsOf = perSymbol(evidentParts);
  private readonly rates = new Map<string, number>();
  /** By preposition: the share of its occurrences that are with words that favour it. */
  private readonly selectivity = new Map<string, number>();

  constructor(
    private readonly occurrences: Occurrences,
    private readonly frequencies: ReadonlyMap<string, number>,
  ) {
    const words = [...occurrences.byWord.values()].map((groups) => ({
      total: totalOf(groups),
      seen: this.habits(groups),
    }));
    const all = words.reduce((sum, { total }) => sum + total, 0);
    const add = (sums: Map<string, number>, part: string, value: number) =>
      sums.set(part, (sums.get(part) ?? 0) + value);
    for (const { seen } of words) for (const [part, count] of seen) add(this.rates, part, count / all);
    for (const { total, seen } of words) {
      for (const [part, count] of seen) {
        if (this.association(part, count, total) > Math.log(SELECTIVE_RATIO))
          add(this.selectivity, part, count / all / this.rates.get(part)!);
      }
    }
  }

  /** @param predicted The word's frames by prefix rules. */
  of(word: string, predicted: ReadonlyMap<string, number>): (pattern: Pattern) => number[] {
    const groups = this.occurrences.byWord.get(word) ?? [];
    const [seen, total] = [this.habits(groups), totalOf(groups)];
    const [prefix = ""] = splitPrefix(word, (stem) => this.occurrences.byWord.has(stem)) ?? [];
    const echo = ECHOES.find(([ending]) => ending.test(prefix))?.[1];
    const predictedTotal = [...predicted.values()].reduce((sum, weight) => sum + weight, 0) || 1;

    const describe = (values: number[], { kind, part, parsed }: Reading) => {
      const count = seen.get(part) ?? 0;
      if (kind !== "preposition") {
        if (!parsed) values[DEPARTURES[kind]]!++;
        // The occurrence at hand is among the counted reflexives.
        if (kind !== "correlate")
          values[cue("word's habit")]! += Math.log(Math.max(0, count - Number(part === "r")) + 1);
        return;
      }
      values[cue("preposition")]!++;
      values[cue("prepositional object")]! += Number(parsed);
      values[cue("association")]! += this.association(part, count, total);
      values[cue("selectivity")]! += this.selectivity.get(part) ?? 0;
      values[cue("echo of prefix")]! += Number(echo ? part === echo : prefix.endsWith(part.slice(1).split(":")[0]!));
      values[cue("rarity")]! += 1 / Math.sqrt(total || 1);
    };
    return ({ frame, readings }) => {
      const values = NAMES.map(() => 0);
      for (const reading of readings) describe(values, reading);
      values[cue("global frequency")] = Math.log1p(this.frequencies.get(frame) ?? 0);
      values[cue("prefix rules")] = (predicted.get(frame) ?? 0) / predictedTotal;
      return values;
    };
  }

  private habits(groups: readonly Group[]): Map<string, number> {
    const seen = new Map<string, number>();
    for (const { signature, count } of groups) {
      for (const part of this.partsOf(signature)) seen.set(part, (seen.get(part) ?? 0) + count);
    }
    return seen;
  }

  /** The log ratio of a preposition's rate in a word's other occurrences to its rate with all words. */
  private association(part: string, count: number, total: number): number {
    const usual = Math.max(RARE_RATE, this.rates.get(part) ?? 0);
    return Math.log(
      (Math.max(0, count - 1) + PRIOR_OCCURRENCES * usual) / (Math.max(0, total - 1) + PRIOR_OCCURRENCES) / usual,
    );
  }
}
