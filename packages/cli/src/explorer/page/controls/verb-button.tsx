import type { ButtonHTMLAttributes } from "preact";
import { compareWith, showVerb } from "../state/address.ts";
import { classesOf } from "../state/classes.ts";
import { lemma, report } from "../state/report.ts";

/** Opens a verb, or with Shift puts it beside the open one. */
export function chooseVerb(verb: number, { shiftKey }: { shiftKey: boolean }, from?: string): void {
  if (shiftKey) compareWith(verb);
  else showVerb(verb, classesOf(verb).length > 1 ? from : undefined);
}

interface VerbButtonProps extends ButtonHTMLAttributes {
  verb: number;
  /** The id of the class in which the verb stands here. */
  from?: string | undefined;
}

export function VerbButton({ verb, from, ...attributes }: VerbButtonProps) {
  return (
    <button
      type="button"
      class="verb"
      lang={report.lang}
      onClick={(event) => chooseVerb(verb, event, from)}
      {...attributes}
    >
      {lemma(verb)}
    </button>
  );
}
