// Participles whose verb the word alone does not tell. Parsers give each one lemma, whatever its clause.
import type { Clause } from "@verbclass/core";
import { find } from "./subjects.ts";

const hasRecipient = ({ slots }: Clause) =>
  slots.some((slot) => slot.function === "indirect" || slot.preposition === "zu");
const takesHaben = ({ auxiliaries }: Clause) => auxiliaries.includes("haben");
const hasContent = ({ slots }: Clause) => !!(find(slots, "object") ?? find(slots, "clause") ?? find(slots, "indirect"));

/** By form: the verb that a clause has. It is "" where the word has become an adjective. */
const VERBS = new Map<string, (clause: Clause) => string>([
  ["gehört", (clause) => (hasRecipient(clause) && !find(clause.slots, "object") ? "gehören" : "hören")],
  ["gefallen", (clause) => (takesHaben(clause) ? "gefallen" : "fallen")],
  ["geraten", (clause) => (takesHaben(clause) ? "raten" : "geraten")],
  ["gestanden", (clause) => (hasContent(clause) ? "gestehen" : "stehen")],
  ["gewohnt", (clause) => (takesHaben(clause) ? "wohnen" : "")],
]);

/** The verb of a clause whose main verb is a participle with an auxiliary, or "" if it has none after all. */
export function verbOfParticiple(clause: Clause): string {
  return clause.particle ? clause.verb : (VERBS.get(clause.form)?.(clause) ?? clause.verb);
}
