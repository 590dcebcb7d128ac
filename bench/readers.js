// Times `verbclass count` on the same sentences in each format, on one thread, beside CoNLL-U.
// Alone: node bench/readers.js [CORPUS.conllu]
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { RENDERINGS, wordsOf } from "../test/renderings.js";

const COMMAND = fileURLToPath(new URL("../dist/verbclass.js", import.meta.url));
const SAMPLE = fileURLToPath(new URL("../examples/de-sample.conllu", import.meta.url));
const SENTENCES = 10_000;
const BYTES = 60e6;
const COLUMN_FORMATS = ["conllx", "conll09", "conllup", "vertical"];
/** The most time that a column format may take for a byte, as a share of CoNLL-U's. */
const COLUMN_TARGET = 1.5;

function secondsFor(path, lang) {
  const timed = () => {
    const started = performance.now();
    const options = ["--lang", lang, "--no-lang-check", "--preset", "d2", "--jobs", "1", "--quiet"];
    execFileSync(process.execPath, [COMMAND, "count", path, ...options], { stdio: ["ignore", "ignore", "inherit"] });
    return (performance.now() - started) / 1000;
  };
  return Math.min(timed(), timed());
}

/** `peerSeconds` is the time that CoNLL-U takes for as many bytes. */
export async function benchReaders(corpus = SAMPLE) {
  const sentences = wordsOf(readFileSync(corpus, "utf8")).slice(0, SENTENCES);
  const folder = mkdtempSync(join(tmpdir(), "verbclass-readers-"));
  try {
    const measured = Object.entries(RENDERINGS).map(([name, render]) => {
      const copies = Math.ceil(BYTES / Buffer.byteLength(render(sentences)));
      const bytes = Buffer.from(render(Array(copies).fill(sentences).flat()));
      const path = join(folder, "corpus");
      writeFileSync(path, bytes);
      // TEI has no trees, and needs a language that works from tags.
      const seconds = secondsFor(path, name === "tei" ? "hu" : "de");
      return { name, seconds, bytes: bytes.length, tokens: copies * sentences.flat().length };
    });
    const conllu = measured.shift();
    return measured.map(({ name, seconds, bytes, tokens }) => ({
      work: `count, ${Math.round(bytes / 1e6)} MB of ${name}`,
      peer: "as many bytes of CoNLL-U",
      peerSeconds: (conllu.seconds * bytes) / conllu.bytes,
      seconds,
      target: COLUMN_FORMATS.includes(name) ? COLUMN_TARGET : undefined,
      note: `${Math.round(bytes / seconds / 1e6)} MB/s, ${(tokens / seconds / 1e6).toFixed(2)} M tokens/s`,
    }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.table(await benchReaders(process.argv[2]));
