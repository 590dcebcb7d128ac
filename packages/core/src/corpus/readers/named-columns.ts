import { VerbclassError } from "../../base/errors.ts";
import { perSymbol } from "../sentence/tag.ts";
import type { ColumnLayout } from "./columns.ts";
import { universalTag } from "./tags.ts";

export const CONLLU_COLUMNS = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC";

/** The columns that are read, each with what CoNLL-U, CWB and Sketch Engine call it. */
const NAMES = {
  id: /^(id|n|ref)$/,
  form: /^(form|word|token)$/,
  lemma: /^(lemma|lempos)$/,
  upos: /^(upos|upostag|cpos|cpostag)$/,
  xpos: /^(xpos|xpostag|pos|postag|tag)$/,
  feats: /^(feats?|morph|msd)$/,
  head: /^(head|dephead|parent)$/,
  label: /^(deprel|dep|rel|label)$/,
};

/**
 * The layout of columns with these names, which spaces or commas separate. A column of another name is not read,
 * and a last `...` stands for any number of them.
 */
export function layoutOf(written: string): ColumnLayout {
  const names = written.toLowerCase().match(/[^\s,]+/g) ?? [];
  const placeOf = (column: keyof typeof NAMES) => names.findIndex((name) => NAMES[column].test(name));
  const [form, lemma, head, label] = [placeOf("form"), placeOf("lemma"), placeOf("head"), placeOf("label")];
  const tags = [placeOf("upos"), placeOf("xpos"), placeOf("feats")];
  const lacking = Object.entries({
    FORM: form < 0,
    LEMMA: lemma < 0,
    "UPOS or XPOS": tags[0] < 0 && tags[1] < 0,
    DEPREL: head >= 0 && label < 0,
  }).find(([, lacks]) => lacks);
  if (lacking) {
    throw new VerbclassError(
      `the columns ${names.join(", ")} do not include ${lacking[0]}`,
      `Name them as CoNLL-U does (${CONLLU_COLUMNS})`,
    );
  }
  const open = names.at(-1) === "...";
  const tagFrom = Math.min(...tags.filter((place) => place >= 0));
  // Other columns may lie between those of the tag, and must not make a new one each.
  const tagOf = perSymbol((text: string) => universalTag(...(text.split("\t") as [string, string, string])));
  return {
    columns: names.length - Number(open),
    open,
    id: placeOf("id"),
    form,
    lemma,
    head,
    label,
    tagFrom,
    tagTo: Math.max(...tags),
    tag: (fields) => tagOf(tags.map((place) => fields[place - tagFrom] ?? "").join("\t")),
  };
}
