import type { ButtonHTMLAttributes } from "preact";
import { compareWith, showVerb } from "../state/address.ts";
import { lemma, report } from "../state/report.ts";

/** Opens a verb, or with Shift puts it beside the open one. */
export function chooseVerb(verb: number, { shiftKey }: { shiftKey: boolean }): void {
  if (shiftKey) compareWith(verb);
  else showVerb(verb);
}

export function VerbButton({ verb, ...attributes }: { verb: number } & ButtonHTMLAttributes) {
  return (
    <button type="button" class="verb" lang={report.lang} onClick={(event) => chooseVerb(verb, event)} {...attributes}>
      {lemma(verb)}
    </button>
  );
}
