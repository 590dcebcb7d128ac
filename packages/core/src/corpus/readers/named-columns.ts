import { quote, VerbclassError } from "../../base/errors.ts";
import { perSymbol } from "../sentence/tag.ts";
import type { ColumnLayout } from "./columns.ts";
import { universalTag } from "./tags.ts";

export const CONLLU_COLUMNS = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC";

/** The columns that are read, each with what CoNLL-U, CWB, Sketch Engine, R's packages and emtsv call it. */
const NAMES = {
  id: /^(id|n|ref|token_id|idx)$/,
  form: /^(form|word|token)$/,
  lemma: /^(lemma|lempos)$/,
  upos: /^(upos|upostag|cpos|cpostag)$/,
  xpos: /^(xpos|xpostag|postag|tag)$/,
  feats: /^(feats?|morph|msd)$/,
  head: /^(head|dephead|parent|head_token_id|head_id|headidx)$/,
  label: /^(deprel|dep_rel|dep|rel|relation|label)$/,
};

/** The place of each column that is read, or -1. */
export type Places = Record<keyof typeof NAMES, number>;

/** The names in a list that spaces or commas separate. */
export function columnNames(written: string): string[] {
  return written.toLowerCase().match(/[^\s,]+/g) ?? [];
}

/** Where the columns with these names lie. */
export function placesOf(names: readonly string[]): Places {
  const entries = Object.entries(NAMES).map(([column, known]) => [column, names.findIndex((name) => known.test(name))]);
  const places = Object.fromEntries(entries) as Places;
  // Beside `tag`, as in spaCy, `pos` is the coarse part of speech. Otherwise it is the tagset's own.
  if (places.xpos < 0) places.xpos = names.indexOf("pos");
  else if (places.upos < 0) places.upos = names.indexOf("pos");
  return places;
}

/** The same, after checking that nothing is missing without which the columns are of no use. */
export function requirePlaces(names: readonly string[]): Places {
  const places = placesOf(names);
  const lacking = Object.entries({
    FORM: places.form < 0,
    "UPOS or XPOS": places.upos < 0 && places.xpos < 0,
    DEPREL: places.head >= 0 && places.label < 0,
  }).find(([, lacks]) => lacks);
  if (!lacking) return places;
  throw new VerbclassError(
    `the columns ${quote(names.join(", "))} do not include ${lacking[0]}`,
    `Name them as CoNLL-U does (${CONLLU_COLUMNS}), in the file or with --columns`,
  );
}

/**
 * The layout of columns with these names, which spaces or commas separate. A column of another name is not read,
 * and a last `...` stands for any number of them.
 */
export function layoutOf(written: string): ColumnLayout {
  const names = columnNames(written);
  const { id, form, lemma, upos, xpos, feats, head, label } = requirePlaces(names);
  const tags = [upos, xpos, feats];
  const open = names.at(-1) === "...";
  const tagFrom = Math.min(...tags.filter((place) => place >= 0));
  // Other columns may lie between those of the tag, and must not make a new one each.
  const tagOf = perSymbol((text: string) => universalTag(...(text.split("\t") as [string, string, string])));
  return {
    columns: names.length - Number(open),
    open,
    id,
    form,
    lemma,
    head,
    label,
    tagFrom,
    tagTo: Math.max(...tags),
    tag: (fields) => tagOf(tags.map((place) => fields[place - tagFrom] ?? "").join("\t")),
  };
}
