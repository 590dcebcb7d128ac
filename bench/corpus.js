// The whole German corpus through each interface, beside awk counting one column of it.
import { corpusFolder, ROOT, requireSame, timed, VERBCLASS } from "./measure.js";

export function* benchCorpus() {
  const corpus = corpusFolder();
  timed(`cat ${corpus}/* > whole.conllu`);
  const awk = { peer: "mawk", peerSeconds: timed(`mawk -F'\\t' '{c[$3]++}' ${corpus}/*`).seconds };
  function row(work, line, against, target) {
    const { seconds, memory } = timed(line);
    return { work, ...against, seconds, target, note: memory };
  }
  const asPeer = (peer, { seconds }) => ({ peer, peerSeconds: seconds });

  yield row("`count --preset d2`", `${VERBCLASS} count ${corpus} --lang de --preset d2 -o d2.counts`, awk, 0.7);
  const library = `import { count, save } from "${ROOT}dist/index.js";
    await save(await count("${corpus}", { lang: "de", preset: "d2" }), "library.counts")`;
  yield row("the same through the library", `${process.execPath} --input-type=module -e '${library}'`, awk, 0.7);
  requireSame("d2.counts", "library.counts");

  const counting = row("`count`, all default tables", `${VERBCLASS} count ${corpus} --lang de -o de.counts`, awk, 1.5);
  yield counting;
  const files = asPeer("the 37 files", counting);
  yield row("the same as one file", `${VERBCLASS} count whole.conllu --lang de -o file.counts`, files, 1.2);
  yield row("the same from a pipe", `cat whole.conllu | ${VERBCLASS} count --lang de -o pipe.counts`, files, 1.2);
  requireSame("de.counts", "file.counts", "pipe.counts");
  timed("rm whole.conllu file.counts pipe.counts");

  const running = row("`run`, corpus to classes", `${VERBCLASS} run ${corpus} --lang de -k 300 -o run.classes`, awk, 3);
  yield running;
  const stages = [`extract ${corpus} --lang de`, "count", "features", "cluster -k 300 -o pipe.classes"];
  yield row(
    "the same as a pipe of stages",
    stages.map((stage) => `${VERBCLASS} ${stage}`).join(" | "),
    asPeer("`run`", running),
    3,
  );
  requireSame("run.classes", "pipe.classes");

  const valency = `${process.env.VERBCLASS_DATA}/de/valency/verbframes.json`;
  yield row(
    "`acquire`",
    `${VERBCLASS} acquire ${corpus} --lang de --lexicon ${valency} -o out`,
    asPeer("`count`", counting),
    2,
  );
  yield row("`run` from counts", `${VERBCLASS} run de.counts -k 300 -o out`, awk);
  yield row(
    "`run --preset d2` from counts, 168 verbs",
    `${VERBCLASS} run de.counts --preset d2 --verbs siw2006 -k 43`,
    awk,
  );
  yield row("`lexicon` from counts", `${VERBCLASS} lexicon de.counts -o out`, awk);
}
