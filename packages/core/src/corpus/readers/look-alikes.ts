import { VerbclassError } from "../../base/errors.ts";

const PARSE_FIRST = "Run a dependency parser, since raw text must be parsed first";

/** Files that people take for parser output: how each starts, what it is, and what would help. */
const LOOK_ALIKES: readonly (readonly [start: RegExp, found: string, remedy: string])[] = [
  [/^version https:\/\/git-lfs/, "a Git LFS pointer in place of the file", "Fetch the file with git lfs pull"],
  [/^%PDF-/, "a PDF document", `Extract its text. ${PARSE_FIRST}`],
  [/^PAR1/, "a Parquet file", "Write it as CSV or TSV with a header row"],
  [/^\uFFFD[^ -~]\uFFFD|^\uFFFD.{1,2}(\]q|\}q)/s, "a Python pickle", "Load it in Python and write CoNLL-U or JSON"],
  [/^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)/i, "a web page", "Check that the download gave the file itself"],
  [/<FoLiA[\s>]/, "FoLiA XML", "Convert it to CoNLL-U"],
  [/<root>\s*<document>|^Sentence #\d+ \(\d+ tokens/m, "CoreNLP's XML or text", "Run CoreNLP with -outputFormat json"],
  [/^[\w:]+\(\S+-\d+, \S+-\d+\)\s*$/m, "a list of typed dependencies without tags", "Have the parser write CoNLL-U"],
  [/^\s*(\d+\t[^\t\n]* [^\t\n]*(\n|$)){2}/, "numbered sentences of raw text", `Cut off the numbers. ${PARSE_FIRST}`],
  [/^\s*(\S{1,99}[/_][A-Z$,.:]+ ){3}/, "words with tags and no trees", "Run a dependency parser on the text"],
];

/** Refuses an input that no reader recognises, if its start shows what else it is. */
export function refuseLookAlike(head: string): void {
  const start = head.slice(0, 4096).replace(/^\uFEFF/, "");
  const [, found, remedy] = LOOK_ALIKES.find(([pattern]) => pattern.test(start)) ?? [];
  if (found) throw new VerbclassError(`found ${found}, expected parser output`, remedy, { line: 1 });
}

/** The error for text that is neither a known format nor a known look-alike, by its shape. */
export function unknownFormat(head: string, shown: string, formats: readonly string[]): VerbclassError {
  const lines = head.split("\n", 20).filter((line) => line.trim() !== "");
  const root = /^\s*(<[?!][^>]*>\s*)*<([\w:.-]+)/.exec(head)?.[2];
  const known = `The formats that are read are ${formats.join(", ")}`;
  const [found, remedy] =
    lines.filter((line) => line.trim().includes("\t")).length > lines.length / 2
      ? [`columns without known names, as in ${shown}`, "Name them, as in --columns word,pos,lemma,id,head,deprel"]
      : root
        ? [`XML with the root element <${root.slice(0, 60)}>`, `Convert it to CoNLL-U. ${known}`]
        : [shown, `This seems to be raw text. ${PARSE_FIRST}. ${known}`];
  return new VerbclassError(`found ${found}, expected parser output`, remedy, { line: 1 });
}
