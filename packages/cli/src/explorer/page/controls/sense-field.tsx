import { editsOf, keyOf, tidy } from "../../edits/edits.ts";
import { correct, edits } from "../state/corrections.ts";

interface Use {
  /** The name of the sentence. */
  sentence: string;
  /** Its tokens, joined by spaces. */
  text: string;
  token?: number | undefined;
}

/** A use is named by its text, which outlives a new index, unless a table would not give that text back. */
export function keyOfUse(verb: string, { sentence, text, token }: Use): string {
  return keyOf("sense", verb, text.includes(" ") && tidy(text) === text ? text : sentence, String(token));
}

/** The labels that the reader has given to uses of a verb. */
export function labelsOf(verb: string, all = edits.value) {
  return editsOf(all, "sense").filter(({ topic }) => topic[1] === verb);
}

/** The names that the fields for this verb offer. */
export function SenseNames({ verb }: { verb: string }) {
  return (
    <datalist id={`senses-${verb}`}>
      {[...new Set(labelsOf(verb).map(({ value }) => value))].map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}

/** @param found The sense that the use has without a label. */
export function SenseField({ verb, use, found }: { verb: string; use: Use; found?: string | undefined }) {
  const key = keyOfUse(verb, use);
  function label(name: string): void {
    correct(name ? `Labelled a use of ${verb} as ${name}` : `Took back a label of ${verb}`, [[key, name || undefined]]);
  }
  return (
    <input
      key={edits.value[key]}
      class="sense-field"
      aria-label="Sense of this use"
      list={`senses-${verb}`}
      placeholder={found ?? "sense …"}
      autocapitalize="none"
      defaultValue={edits.value[key]}
      onChange={({ currentTarget }) => label(tidy(currentTarget.value))}
    />
  );
}
