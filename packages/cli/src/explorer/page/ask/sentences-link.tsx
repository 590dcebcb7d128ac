import type { ComponentChildren } from "preact";
import { CONDITIONS, type Conditions, type Side } from "../../answers.ts";
import { addressWith, go } from "../state/address.ts";

/** What a link asks the concordance for. */
export type Query = Side & Conditions;

/** Opens the sentences that a count or a word stands for. */
export function SentencesLink({ query, children }: { query: Query; children: ComponentChildren }) {
  const conditions = Object.fromEntries(CONDITIONS.map((name) => [name, query[name]]));
  const changes = {
    view: "sentences",
    of: query.verb,
    in: query.where,
    ...conditions,
    seed: undefined,
    sheet: undefined,
  };
  function onClick(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(changes);
  }
  return (
    <a href={addressWith(changes)} title="Show the sentences" onClick={onClick}>
      {children}
    </a>
  );
}
