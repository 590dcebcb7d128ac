// The whole corpora through each command and interface, beside awk counting one column of them.
import {
  asPeer,
  corpusFolder,
  dataPath,
  LINES,
  mawk,
  ROOT,
  requireSame,
  rowFor,
  timed,
  timedOnce,
  VERBCLASS,
  verdict,
} from "./measure.js";
import { benchHungarian, benchSmallFiles, benchStructuredFormats } from "./readers.js";

const node = (program) => `${process.execPath} --input-type=module -e '${program}'`;

/** The rows that have targets, but for those of the store and of ten times the size. */
export function* benchMain() {
  const corpus = corpusFolder();
  const awk = mawk();
  yield rowFor("`count --preset d2`", LINES.frames(), awk, 0.5);
  const counting = rowFor("`count`, all default tables", LINES.count(), awk, 1.2);
  yield { ...counting, note: verdict(Number.parseFloat(counting.note), 1, "GB") };
  const running = rowFor("`run`, corpus to classes", LINES.run(), awk, 1.5);
  yield running;
  yield rowFor("`run` from counts", `${VERBCLASS} run de.counts -k 300 -o out`, awk, 0.6);
  yield rowFor("`lexicon` from counts", `${VERBCLASS} lexicon de.counts -o out`, awk, 0.4);
  yield rowFor("`index`", LINES.index(), awk, 2.5);
  const report = `${VERBCLASS} report de.store --ranks 1-1000 -k 100 -o report.html`;
  yield rowFor("`report` for 1,000 verbs from a store", report, awk, 0.4);

  const { seconds, processor, stdout } = timed(`${VERBCLASS} extract ${corpus} --lang de | wc -c`);
  const note = `${processor.toFixed(0)} s of processor time, ${(Number(stdout) / 1e9).toFixed(2)} GB written`;
  yield { work: "`extract` to NDJSON", ...awk, seconds, note };
  const stages = [`extract ${corpus} --lang de`, "count", "features", "cluster -k 300 -o pipe.classes"];
  const pipe = stages.map((stage) => `${VERBCLASS} ${stage}`).join(" | ");
  yield rowFor("corpus to classes as a pipe of four stages", pipe, asPeer("`run`", running), 1.6);
  requireSame("corpus.classes", "pipe.classes");

  yield* benchHungarian();
  yield* benchSmallFiles();
  yield* benchStructuredFormats();
}

function* questionsTo(lang, questions) {
  for (const question of questions) {
    const work = `\`${question}\` from a store`;
    yield rowFor(work, `${VERBCLASS} ${question} ${lang}.store -o out`, mawk(lang));
  }
}

/** The commands that ask a store about many verbs. Those about one verb are in store.js. */
export function* benchQuestions() {
  timedOnce(LINES.index());
  yield* questionsTo("de", [
    "alternations",
    "collostructions --frame nad",
    "multiwords",
    "concordance --preposition auf:Acc",
    "senses --verb stellen",
    "sketch --senses stellen",
    "assign --classes siw2006",
  ]);
}

export function* benchEnglish() {
  const corpus = `${corpusFolder("en")} --lang en`;
  for (const [command, output] of [
    ["count --preset d2", "out"],
    ["run -k 300", "out"],
    ["index", "en.store"],
  ]) {
    yield rowFor(`\`${command}\``, `${VERBCLASS} ${command} ${corpus} -o ${output}`, mawk("en"));
  }
  yield* questionsTo("en", ["sketch take", "concordance --verb take", "senses --verb take", "lexicon", "alternations"]);
}

/** Other ways to the same results, which must give the same bytes, and the commands that read counts or a lexicon. */
export function* benchInterfaces() {
  const corpus = corpusFolder();
  const library = node(`import { count, save } from "${ROOT}dist/index.js";
    await save(await count("${corpus}", { lang: "de", preset: "d2" }), "library.counts")`);
  const command = asPeer("the command", timedOnce(LINES.frames()));
  yield rowFor("`count --preset d2` through the library", library, command, 1.1);
  requireSame("d2.counts", "library.counts");

  const counting = timedOnce(LINES.count());
  const files = asPeer("the folder", counting);
  timed(`cat ${corpus}/* > whole.conllu`);
  yield rowFor("`count` of one file", `${VERBCLASS} count whole.conllu --lang de -o file.counts`, files, 1.2);
  yield rowFor("`count` from a pipe", `cat whole.conllu | ${VERBCLASS} count --lang de -o pipe.counts`, files, 1.2);
  requireSame("de.counts", "file.counts", "pipe.counts");
  timed("rm whole.conllu file.counts pipe.counts");

  const acquire = `${VERBCLASS} acquire ${corpus} --lang de --lexicon ${dataPath("de/valency/verbframes.json")} -o out`;
  yield rowFor("`acquire`", acquire, asPeer("`count`", counting), 2);
  const listed = `${VERBCLASS} run de.counts --preset d2 --verbs siw2006 -k 43`;
  yield rowFor("`run --preset d2` from counts, 168 verbs", listed, mawk());
}
