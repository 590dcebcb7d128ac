import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COMMAND, file, ROOT, scratch, sh } from "../support.js";

const SAMPLE = join(ROOT, "examples/de-sample.conllu");

/** Runs a driver on a cluster of two executor processes that listen on loopback only. */
function onSpark(driver, input, output, verbclass, flags) {
  const settings = [
    "spark.driver.host=127.0.0.1",
    "spark.driver.bindAddress=127.0.0.1",
    "spark.ui.enabled=false",
    "spark.hadoop.mapreduce.input.fileinputformat.split.maxsize=100000",
  ];
  return sh(
    `SPARK_LOCAL_IP=127.0.0.1 SPARK_LOCAL_HOSTNAME=localhost spark-submit --master 'local-cluster[2,1,1024]' \
      ${settings.map((setting) => `--conf ${setting}`).join(" ")} \
      ${ROOT}/examples/spark/${driver} ${input} ${output} --verbclass '${verbclass}' ${flags} -- --lang de`,
  );
}

const countOnSpark = (input, output, verbclass, flags = "") =>
  onSpark("count.py", input, output, verbclass, `--reducers 3 ${flags}`);

const alone = (input) => sh(`verbclass count ${input} --lang de`).stdout;

test("Spark's counts of a split file equal one machine's, although a map and a reduce task fail once", () => {
  // The first count and the first merge are cut off halfway through their output.
  const flaky = file(
    "flaky.sh",
    `if mkdir "${scratch}/failed-$1" 2>/dev/null; then "${process.execPath}" "${COMMAND}" "$@" | head -c 5000; exit 1; fi
    exec "${process.execPath}" "${COMMAND}" "$@"`,
  );
  const { status, stderr } = countOnSpark(SAMPLE, "split", `bash ${flaky}`);
  expect(status, stderr).toBe(0);
  expect(["count", "merge"].map((step) => existsSync(join(scratch, `failed-${step}`)))).toEqual([true, true]);
  expect(sh("verbclass merge split/part-*").stdout).toBe(alone(SAMPLE));
}, 600_000);

test("Spark counts whole files in any format", () => {
  mkdirSync(join(scratch, "corpus"));
  file("corpus/a.conllu", readFileSync(SAMPLE, "utf8").replaceAll("\n", "\r\n"));
  sh(`xz -c ${SAMPLE} > corpus/b.conllu.xz`);
  const { status, stderr } = countOnSpark("corpus", "whole", `${process.execPath} ${COMMAND}`, "--whole-files");
  expect(status, stderr).toBe(0);
  expect(sh("verbclass merge whole/part-*").stdout).toBe(alone("corpus"));
}, 600_000);

test("a store that Spark indexed in shards answers as one machine's, although a task fails once", () => {
  const sentences = readFileSync(SAMPLE, "utf8").split(/(?<=\n\n)/);
  mkdirSync(join(scratch, "texts/new texts"), { recursive: true });
  file("texts/a.conllu", sentences.slice(0, 150).join(""));
  // This file repeats some of the first one's ids, which only the join can notice.
  file("texts/new texts/b.conllu", sentences.slice(140, 300).join(""));
  file("texts/z.conllu", sentences.slice(300).join(""));
  const flaky = file(
    "flaky-index.sh",
    `mkdir "${scratch}/failed-index" 2>/dev/null && exit 1
    exec "${process.execPath}" "${COMMAND}" "$@"`,
  );
  const { status, stderr } = onSpark("index.py", "texts", "spark.store", `bash ${flaky}`, "--shard-bytes 1000");
  expect(status, stderr).toBe(0);
  expect(existsSync(join(scratch, "failed-index"))).toBe(true);
  expect(sh("ls spark.store/clauses | wc -l").stdout.trim()).toBe("3");
  expect(sh("verbclass index texts --lang de -o local.store").status).toBe(0);
  for (const query of ["extract", "count", "lexicon --where 'file=new texts/*' --min-frequency 2"]) {
    const { stdout, status } = sh(`verbclass ${query} spark.store`);
    expect(status).toBe(0);
    expect(stdout).toBe(sh(`verbclass ${query} local.store`).stdout);
  }
}, 600_000);

test("Spark reads a store's clauses and sentences as they are", () => {
  expect(sh(`verbclass index ${SAMPLE} --lang de -o read.store`).status).toBe(0);
  const script = `from pyspark.sql import SparkSession
spark = SparkSession.builder.getOrCreate()
clauses, sentences = (spark.read.parquet("read.store/" + name) for name in ("clauses", "sentences"))
with open("read.txt", "w", encoding="utf-8") as lines:
    for row in clauses.join(sentences, "sentence").collect():
        print(row.sentence, row.verb, row.token, [slot.head for slot in row.slots].count(None), row.text, file=lines)`;
  const local = "--master 'local[1]' --conf spark.driver.host=127.0.0.1 --conf spark.ui.enabled=false";
  const { status, stderr } = sh(`SPARK_LOCAL_IP=127.0.0.1 spark-submit ${local} ${file("read.py", script)}`);
  expect(status, stderr).toBe(0);
  const expected = sh(`verbclass extract ${SAMPLE} --lang de`)
    .stdout.trim()
    .split("\n")
    .slice(1, -1)
    .map((line) => JSON.parse(line))
    .map(({ sentence, verb, token, slots }) =>
      [sentence.id, verb, token, slots.filter(({ head }) => !head).length, sentence.text].join(" "),
    );
  expect(expected.length).toBeGreaterThan(400);
  expect(readFileSync(join(scratch, "read.txt"), "utf8").trim().split("\n").sort()).toEqual(expected.sort());
}, 600_000);
