import { type Context, nameOf } from "@verbclass/core";
import { DefaultMap } from "mnemonist";
import { loadWordnet } from "../load-wordnet.ts";
import type { Wordnet } from "../model/wordnet.ts";
import { germanSenses } from "./german-nouns.ts";
import { personalPronouns } from "./personal-pronouns.ts";
import { meanShares, propagate } from "./propagation.ts";
import { readTopNodes, type TopNodes } from "./top-nodes.ts";

/** What a slot's head may mean. */
export interface Meaning {
  readonly senses: readonly number[];
  /** Its share for each top node, and last the share that reaches none. */
  readonly shares: Float64Array;
  /** Whether the wordnet has the very word. */
  readonly listed: boolean;
}

/** Places the heads of slots in a wordnet. */
export class NounModel {
  private readonly shares: Float64Array[];
  private readonly pronouns: ReadonlyMap<string, ReadonlySet<string>>;
  private readonly known = new DefaultMap<string, Map<string, Meaning | null>>(() => new Map());

  constructor(
    readonly wordnet: Wordnet,
    readonly nodes: TopNodes,
    private readonly lang = "",
  ) {
    this.shares = propagate(wordnet, nodes);
    this.pronouns = new Map([
      ["pronoun", personalPronouns(lang, false)],
      ["objectPronoun", personalPronouns(lang, true)],
    ]);
  }

  /** @param filler `noun`, `name`, `pronoun`, `objectPronoun`, or `place` for a name after a preposition. */
  meaning(head: string, filler: string): Meaning | null {
    const known = this.known.get(filler);
    let meaning = known.get(head);
    if (meaning === undefined) {
      const senses = this.senses(head, filler);
      const listed = this.wordnet.senses(head).length > 0;
      meaning = senses.length > 0 ? { senses, shares: meanShares(senses, this.shares), listed } : null;
      known.set(head, meaning);
    }
    return meaning;
  }

  private senses(head: string, filler: string): readonly number[] {
    const { wordnet, nodes } = this;
    const person = nodes.person === undefined ? [] : [nodes.person];
    if (filler === "noun") return this.lang === "de" ? germanSenses(head, wordnet) : wordnet.senses(head);
    if (this.pronouns.get(filler)?.has(head.toLowerCase())) return person;
    if (filler !== "name" && filler !== "place") return [];
    const senses = wordnet.senses(head);
    return senses.length > 0 || filler === "place" ? senses : person;
  }
}

const models = new WeakMap<Wordnet, Map<string | undefined, NounModel>>();

/** The model for the run's wordnet, made once for each table of nodes. */
export async function loadNounModel(context: Context, lang: string | undefined, nodes?: string): Promise<NounModel> {
  const wordnet = await loadWordnet(context, "noun", lang);
  const known = models.get(wordnet) ?? new Map<string | undefined, NounModel>();
  const model =
    known.get(nodes) ?? new NounModel(wordnet, await readTopNodes(nodes, wordnet, context), lang && nameOf(lang));
  models.set(wordnet, known.set(nodes, model));
  return model;
}
