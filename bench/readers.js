// Times `verbclass count` on other formats and shapes of input, beside CoNLL-U.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RENDERINGS, wordsOf } from "../test/renderings.js";
import { asPeer, corpusFolder, ROOT, rowFor, scratch, timed, VERBCLASS, verdict } from "./measure.js";

const BYTES = 60e6;
const SMALL_FILES = 20_000;
const COLUMN_FORMATS = ["conllx", "conll09", "conllup", "vertical"];

/** The most time that a format may take for a byte, as a multiple of CoNLL-U's. */
const targetOf = (format) => (COLUMN_FORMATS.includes(format) || format.endsWith("Lines") ? 1.5 : 3);

/** Counts the sample's sentences, repeated, in one format on one thread. */
function timeFormat(format) {
  const sentences = wordsOf(readFileSync(`${ROOT}examples/de-sample.conllu`, "utf8"));
  const render = RENDERINGS[format];
  const copies = Math.ceil(BYTES / Buffer.byteLength(render(sentences)));
  const bytes = Buffer.from(render(Array(copies).fill(sentences).flat()));
  writeFileSync(join(scratch, "rendered"), bytes);
  // TEI has no trees, and needs a language that works from tags.
  const options = `--lang ${format === "tei" ? "hu" : "de"} --no-lang-check --preset d2 --jobs 1`;
  const { seconds } = timed(`${VERBCLASS} count rendered ${options} -o out`);
  return { seconds, bytes: bytes.length, tokens: copies * sentences.flat().length };
}

function* benchFormats(isWanted) {
  const [first, ...others] = Object.keys(RENDERINGS);
  const conllu = timeFormat(first);
  for (const format of others.filter(isWanted)) {
    const { seconds, bytes, tokens } = timeFormat(format);
    yield {
      work: `\`count\`, ${Math.round(bytes / 1e6)} MB of ${format}`,
      peer: "as many bytes of CoNLL-U",
      peerSeconds: (conllu.seconds * bytes) / conllu.bytes,
      seconds,
      target: targetOf(format),
      note: `${Math.round(bytes / seconds / 1e6)} MB/s, ${(tokens / seconds / 1e6).toFixed(2)} M tokens/s`,
    };
  }
}

export const benchReaders = () => benchFormats(() => true);
export const benchStructuredFormats = () => benchFormats((format) => /^(spacy JSON|tei)/.test(format));

/** The Hungarian corpus is too short to time, so it is read five times over. */
export function* benchHungarian() {
  const files = `find ${corpusFolder("hu")}/ -name '*.conllup' | sort | xargs cat`;
  timed(`${files} > once.conllup; cat once.conllup{,,,,} > tagged.conllup`);
  const { seconds, stdout } = timed(`${VERBCLASS} count tagged.conllup --lang hu --preset sass | tail -n 1`);
  const { tokens } = JSON.parse(stdout).totals;
  const note = verdict(Number((seconds / (tokens / 1e6)).toFixed(2)), 1, "s for a million tokens");
  const awk = asPeer("mawk", timed(`mawk -F'\\t' '{c[$2]++}' tagged.conllup`));
  yield {
    work: `\`count --preset sass\`, ${(tokens / 1e6).toFixed(1)} M tokens of tagged Hungarian`,
    ...awk,
    seconds,
    note,
  };
}

export function* benchSmallFiles() {
  const corpus = corpusFolder();
  const text = readFileSync(join(corpus, readdirSync(corpus).sort()[0]), "utf8");
  const sentences = text.split(/(?<=\n\n)/, SMALL_FILES);
  mkdirSync(join(scratch, "small"));
  for (const [place, sentence] of sentences.entries()) {
    writeFileSync(join(scratch, "small", `${String(place).padStart(5, "0")}.conllu`), sentence);
  }
  writeFileSync(join(scratch, "joined.conllu"), sentences.join(""));
  const counting = (input) => `${VERBCLASS} count ${input} --lang de -o out`;
  const joined = asPeer("the same text in one file", timed(counting("joined.conllu")));
  yield rowFor(
    `\`count\`, ${sentences.length.toLocaleString("en")} files of one sentence`,
    counting("small"),
    joined,
    2,
  );
}
