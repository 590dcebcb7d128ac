import { type Predicate, perForm, type Token } from "@verbclass/core";
import { verbTag } from "../../schemes/stts.ts";
import { hasFiniteVerb } from "./auxiliaries.ts";

/** `2` is a verb-second clause. A `modifier` is a relative or adverbial clause that was labelled a complement. */
export type ComplementType = "dass" | "ob" | "w" | "2" | "infinitive" | "participle" | "modifier";

const QUESTION_WORD =
  /^(?:we[rnm]|wessen|was|wann|warum|weshalb|weswegen|wie|wieso|wieviel.*|inwie.+|welche?[mnrs]?|wo(?:h(?:er|in)|r[aiuü].+|bei|durch|für|gegen|mit|nach|vo[nr]|zu)?)$/;

const opener = perForm((written: string): ComplementType => {
  const form = written.toLowerCase();
  if (form === "dass" || form === "daß" || form === "das") return "dass";
  if (form === "ob") return "ob";
  if (form === "zu") return "infinitive";
  return QUESTION_WORD.test(form) ? "w" : "modifier";
});

/** Whether a phrase begins with a question word, as `wer`, `welches Buch` and `mit wie vielen Leuten` do. */
function asks(head: Token): boolean {
  let word: Token | undefined = head;
  for (let depth = 0; word && depth < 3 && word.index <= head.index; depth++) {
    if (word.xpos !== "KOKOM" && opener(word) === "w") return true;
    word = word.firstChild?.upos === "ADP" ? word.firstChild.nextSibling : word.firstChild;
  }
  return false;
}

export function complementType(clause: Predicate): ComplementType {
  for (const marker of clause.markers) {
    const type = opener(marker);
    if (type !== "infinitive") return type;
  }
  if (!hasFiniteVerb(clause)) {
    const bare = clause.auxiliaries.length === 0 && verbTag(clause.verb.tag).form === "participle";
    return bare ? "participle" : "infinitive";
  }
  let first: Token | undefined;
  for (const { head } of clause.dependents) if (!first || head.index < first.index) first = head;
  if (!first || first.index > clause.verb.index) return "2";
  return asks(first) ? "w" : first.xpos === "PRELS" ? "modifier" : "2";
}

/**
 * The type of a complement whose head is not tagged as a verb, as in `dass er tätig ist` where `ist` is labelled an
 * auxiliary. With a subject of its own it is a clause all the same.
 */
export function verblessType(head: Token): ComplementType {
  if (head.label !== "ccomp" || !head.child("nsubj")) return "modifier";
  const marker = head.child("mark");
  return marker ? opener(marker) : asks(head.firstChild!) ? "w" : "2";
}
