// Start-up, and every command and the library on the sample, beside an empty Node process.
import { briefly, ROOT, timed, VERBCLASS } from "./measure.js";

export function* benchCommands() {
  const sample = `${ROOT}examples/de-sample.conllu`;
  const gold = `${ROOT}examples/de-sample-classes.tsv`;
  timed(`${VERBCLASS} count ${sample} --lang de -o s.counts && ${VERBCLASS} features s.counts -o s.vectors`);
  timed(`${VERBCLASS} cluster s.vectors -k 10 -o s.classes && ${VERBCLASS} lexicon s.counts -o s.lexicon`);
  timed(`${VERBCLASS} index ${sample} --lang de -o s.store`);
  timed("cp s.counts other.counts");
  const library = `import { run } from "${ROOT}dist/index.js"; await run("${sample}", { lang: "de", k: 10 })`;
  const works = [
    ["start-up (`--version`)", `${VERBCLASS} --version`, 3],
    ["`run` on the sample", `${VERBCLASS} run ${sample} --lang de -k 10`, 10],
    ["the library's `run` on the sample", `${process.execPath} --input-type=module -e '${library}'`, 10],
    ...[
      `extract ${sample} --lang de`,
      `count ${sample} --lang de`,
      "merge s.counts other.counts",
      "features s.counts",
      "cluster s.vectors -k 10",
      `eval s.classes --gold ${gold}`,
      "similar kaufen s.counts",
      "lexicon s.counts",
      `acquire ${sample} --lang de --lexicon s.lexicon`,
      "report s.vectors -k 10",
      "sketch kaufen s.store",
      "concordance s.store --verb kaufen",
      "alternations s.store",
      "collostructions s.store --frame na",
      "senses s.store --verb kaufen",
      `assign s.store --classes ${gold}`,
      "multiwords s.store",
      "info s.store",
    ].map((line) => [`\`${line.split(" ")[0]}\` on the sample`, `${VERBCLASS} ${line}`]),
  ];
  const peerSeconds = briefly(`${process.execPath} -e 0`, 30);
  for (const [work, line, target] of works) {
    yield { work, peer: "`node -e 0`", peerSeconds, seconds: briefly(line, target ? 10 : 3), target };
  }
}
