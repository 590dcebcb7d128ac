import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { extract, index, info, open } from "verbclass";
import { beforeAll, describe, expect, test } from "vitest";
import { file, out, ROOT, refusal, rowsOf, scratch, sh, streamOf } from "../../../test/support.js";

const SENTENCES = readFileSync(join(ROOT, "examples/de-sample.conllu"), "utf8").split(/(?<=\n\n)/);
const part = (from, to) => SENTENCES.slice(from, to).join("");

async function all(batches) {
  const clauses = [];
  for await (const batch of batches) clauses.push(...batch);
  return JSON.parse(JSON.stringify(clauses));
}

const names = (store) => rowsOf(out(`verbclass extract ${store} --format tsv`)).map(({ sentence }) => sentence);

beforeAll(() => {
  mkdirSync(join(scratch, "corpus/novels"), { recursive: true });
  file(
    "corpus/news.conllu",
    `# newdoc id = d1\n# year = 1999\n${part(0, 100)}# newdoc id = d2\n# year = 2010\n${part(100, 200)}`,
  );
  file("corpus/novels/old.conllu", `# newdoc id = d3\n# year = 1850\n${part(200)}`);
  file("units.tsv", "verb\tbase\tposition\thead\nBrot kaufen\tkaufen\tAcc\tBrot\n");
  file("lemmas.tsv", "lemma\tcorrection\nverkaufen\tkaufen\n");
  out("verbclass index corpus --lang de -o de.store");
});

describe("what goes in comes out", () => {
  test("each clause of a corpus, with the path of its file below the folder", async () => {
    const given = await all(extract(join(scratch, "corpus"), { lang: "de" }));
    for (const { sentence } of given) sentence.file = sentence.file.split("/corpus/")[1];
    expect(given.length).toBeGreaterThan(400);
    expect(await all(extract(join(scratch, "de.store")))).toEqual(given);
  });

  test("any clauses, across pages", async () => {
    const word = fc.oneof(
      fc.constantFrom("", "a", "__proto__", "ß\n\t\0", "\uffff", "😀"),
      fc.string({ unit: "grapheme" }),
    );
    const number = fc.oneof(fc.nat(30), fc.nat(2 ** 31 - 1));
    const [words, flag] = [fc.array(word, { maxLength: 4 }), fc.constant(true)];
    const record = (required, optional) =>
      fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) });
    const slot = record({ function: word }, { case: word, head: word, token: number, governed: flag });
    const clause = record(
      {
        ...{ verb: word, form: word, voice: word, construction: word, auxiliaries: words, frames: words },
        slots: fc.array(slot, { maxLength: 3 }),
        observations: fc.record({ window: words }),
      },
      { token: number, particle: word, settled: flag },
    );
    const metadata = fc.dictionary(fc.constantFrom("year", "ä b"), word, { minKeys: 1 });
    const sentence = record({ text: word, length: number, hash: number }, { metadata });
    const sentences = fc.array(fc.tuple(sentence, fc.array(clause, { minLength: 1, maxLength: 3 })), { minLength: 1 });
    const property = fc.asyncProperty(sentences, fc.constantFrom(1, 1, 1, 1200), async (drawn, times) => {
      const clauses = Array.from({ length: times }, () => drawn)
        .flat()
        .flatMap(([own, list], at) =>
          list.map((one) => ({ ...one, sentence: { ...own, id: `s${at}`, file: "a", line: 3 * at + 1 } })),
        );
      const header = {
        kind: "clauses",
        version: 1,
        settings: { lang: "de", observers: ["window"], tables: ["window"] },
      };
      const lines = [header, ...clauses, { end: "clauses" }].map((line) => `${JSON.stringify(line)}\n`);
      const study = await index(streamOf(lines.join("")), { output: join(scratch, "any.store"), cache: false });
      expect(await all(study.clauses())).toEqual(JSON.parse(JSON.stringify(clauses)));
    });
    await fc.assert(property, { seed: 1, numRuns: 16 });
  });

  test("a segment of several row groups, also for pyarrow, with and without ids", async () => {
    const clauses = Array.from({ length: 45_000 }, (_, at) => ({
      // One verb fills several pages, and the others share them.
      verb: at % 4 === 0 ? "sein" : `verb${(at * at) % 1013}`,
      form: `f${at % 5000}`,
      ...{ voice: "active", construction: "finite", auxiliaries: at % 97 ? [] : ["haben"], frames: ["n"] },
      slots: Array.from({ length: at % 3 }, (_, place) => ({
        function: "object",
        head: `h${(at * 7) % 40_009}${place}`,
      })),
      observations: {},
      sentence: {
        ...(at > 9000 && at % 11 && { id: `ü-${at}` }),
        file: "a",
        line: at + 1,
        text: "x",
        length: 1,
        hash: at,
      },
    }));
    const header = { kind: "clauses", version: 2, settings: { lang: "de", tables: ["frames"] } };
    const lines = [header, ...clauses, { end: "clauses" }].map((line) => `${JSON.stringify(line)}\n`);
    const study = await index(streamOf(lines.join("")), { output: join(scratch, "wide.store"), cache: false });
    const digest = ({ verb, form, auxiliaries, slots, sentence }) =>
      [sentence.line, sentence.id, verb, form, auxiliaries, slots.map(({ head }) => head)].join("|");
    expect((await all(study.clauses())).map(digest)).toEqual(clauses.map(digest));
    const some = { lemmas: ["sein", "verb1", "verb997"], passes: () => true };
    expect((await all(study.clauses(some))).map(digest)).toEqual(
      clauses.filter(({ verb }) => some.lemmas.includes(verb)).map(digest),
    );
    if (!process.env.VERBCLASS_PYARROW) return;
    const script = `import glob, pyarrow.parquet as pq
print(pq.ParquetFile(glob.glob("wide.store/clauses/*")[0]).num_row_groups)
known = {row["sentence"]: row for row in pq.read_table("wide.store/sentences").to_pylist()}
for row in sorted(pq.read_table("wide.store/clauses").to_pylist(), key=lambda row: known[row["sentence"]]["line"]):
    own, heads = known[row["sentence"]], ",".join(slot["head"] for slot in row["slots"])
    print(own["line"], own["id"] or "", row["verb"], row["form"], ",".join(row["auxiliaries"]), heads, sep="|")`;
    const [groups, ...rows] = out(`${process.env.VERBCLASS_PYARROW} ${file("wide.py", script)}`)
      .trimEnd()
      .split("\n");
    expect(Number(groups)).toBeGreaterThan(1);
    expect(rows).toEqual(clauses.map(digest));
  });

  test("a field of the wrong type is refused, and nothing is written", () => {
    const clauses = out("verbclass extract corpus --lang de").replace(/"line":\d+/, '"line":-1');
    expect(refusal(`verbclass index ${file("bad.ndjson", clauses)} -o bad.store`)).toMatch(/found -1 as line/);
    expect(readdirSync(scratch).filter((name) => /bad\.store|draft/.test(name))).toEqual([]);
  });

  test("an empty corpus gives an empty store, which can be joined", () => {
    out("echo | verbclass index --lang de -o empty.store && verbclass index empty.store de.store -o same.store");
    expect(out("verbclass count empty.store")).toBe(out("echo | verbclass count --lang de"));
    expect(out("cat same.store/manifest.json")).toBe(out("cat de.store/manifest.json"));
  });

  test.skipIf(!process.env.VERBCLASS_PYARROW)("pyarrow reads the clauses and sentences as they are", async () => {
    const script = `import json, pyarrow.parquet as pq
print(json.dumps([pq.read_table("de.store/" + name).to_pylist() for name in ("clauses", "sentences")]))
print(pq.read_table("de.store/clauses", filters=[("verb", "=", "kaufen")]).num_rows)`;
    const [tables, bought] = out(`${process.env.VERBCLASS_PYARROW} ${file("read.py", script)}`).split("\n");
    const [rows, sentences] = JSON.parse(tables, (_, value) => value ?? undefined);
    const byName = new Map(sentences.map((row) => [row.sentence, row]));
    rows.sort((a, b) => a.sentenceRow - b.sentenceRow || a.earlierClauses - b.earlierClauses);
    const clauses = await all(extract(join(scratch, "de.store")));
    expect([rows.length, byName.size]).toEqual([clauses.length, SENTENCES.length]);
    for (const [at, { sentence, observations, ...fields }] of clauses.entries()) {
      expect(rows[at]).toMatchObject({ ...fields, sentence: sentence.id, observed_window: observations.window });
      expect(rows[at].frame).toBe(fields.frames[0]);
      expect(byName.get(sentence.id)).toMatchObject({ ...sentence, metadata: Object.entries(sentence.metadata) });
    }
    expect(Number(bought)).toBe(clauses.filter(({ verb }) => verb === "kaufen").length);
  });
});

describe("a store gives the same result as its corpus", () => {
  const valency = () => file("valency.tsv", "verb\tframe\nkaufen\tna\ngeben\tnad\ngehen\tn\n");
  test.each([
    "count",
    "count --table patterns",
    "count --reflexives --multiwords units.tsv",
    "run -k 8",
    "run -k 8 --preset d2",
    "run -k 8 --reflexives --corrections lemmas.tsv",
    "lexicon",
    "lexicon --corrections lemmas.tsv --repair none",
    "similar kaufen",
    "repairs",
    "multiwords",
    "concordance --verb kaufen --format tsv",
    "acquire --lexicon valency.tsv --min-confidence 0",
    "acquire --lexicon valency.tsv --occurrences",
  ])("%s, when it is derived and when it comes from the cache", (command) => {
    valency();
    const expected = out(`verbclass ${command} corpus --lang de`);
    expect([out(`verbclass ${command} de.store`), out(`verbclass ${command} de.store`)]).toEqual([expected, expected]);
  });

  test.each(["", "--where year=1850 --reflexives"])("features %s", (options) => {
    expect(out(`verbclass features de.store ${options}`)).toBe(
      out(`verbclass count de.store ${options} | verbclass features`),
    );
  });

  test("report, but for the name of its input", () => {
    const page = out("verbclass report de.store -k 8")
      .replace('"de.store"', '"corpus"')
      .replace("run de.store", "run corpus --lang de");
    expect(page === out("verbclass report corpus --lang de -k 8")).toBe(true);
  });

  test("merge", () => {
    out(
      "verbclass index corpus/novels --lang de -o novels.store; verbclass count corpus/news.conllu --lang de -o news.counts",
    );
    expect(out("verbclass merge novels.store news.counts")).toBe(out("verbclass count de.store"));
  });

  test.each(["", "--where year=1900..", "--where 'file=novels/*' --reflexives"])("in a pipe, with %s", (options) => {
    const stages = "verbclass count | verbclass features --corrections lemmas.tsv | verbclass cluster -k 5";
    expect(out(`verbclass extract de.store ${options} | ${stages}`)).toBe(
      out(`verbclass run de.store ${options} --corrections lemmas.tsv -k 5`),
    );
  });

  test("one verb's counts are those in the whole table", async () => {
    const counts = await (
      await open(join(scratch, "de.store"), { corrections: [["verkaufen", "kaufen"]] })
    ).repairedCounts();
    const some = counts.only(["kaufen", "warten", "nichtda"]);
    expect([...some.frequencies().keys()]).toEqual(
      ["kaufen", "warten"].filter((verb) => counts.frequencies().has(verb)),
    );
    for (const name of counts.sources.keys()) {
      expect(some.table(name).features("kaufen")).toEqual(counts.table(name).features("kaufen"));
      expect(some.table(name).examples("kaufen")).toEqual(counts.table(name).examples("kaufen"));
    }
  });

  test("vectors from a plugin's table are not stale once the plugin has changed", () => {
    const flags = "--plugin ./counter.mjs --table own --use table:name=own --min-frequency 3 --format tsv";
    const results = ["clause.voice", "clause.frames[0] ?? ''"].map((feature) => {
      const create = `() => (clause, tally) => tally.add(${feature})`;
      file("counter.mjs", `export default { kind: "counter", name: "own", summary: "x", create: ${create} };`);
      const expected = out(`verbclass similar kaufen corpus --lang de ${flags}`);
      expect(out(`verbclass similar kaufen de.store ${flags}`)).toBe(expected);
      return expected;
    });
    expect(results[0]).not.toBe(results[1]);
  });

  test("a listed verb that the store lacks is named each time", () => {
    const line = `verbclass similar kaufen de.store --verbs ${file("typo.txt", "geben\nkaufen\nsagenn\n")}`;
    for (const _ of ["derived", "kept"]) expect(sh(line).stderr.match(/sagenn/g)).toHaveLength(1);
  });

  test("a plugin's observation is refused until it is stored, and its results are never stale", () => {
    const plugin = (word) => `export default [
      { kind: "observer", name: "size", summary: "", create: () => (clause) => [String(clause.sentence.length)] },
      { kind: "counter", name: "own", summary: "", create: () => (clause, tally) => tally.add("${word}") }];`;
    file("size.mjs", plugin("first"));
    const options = "--plugin ./size.mjs --table size";
    expect(refusal(`verbclass count de.store ${options}`)).toMatch(
      /verbclass index CORPUS --lang de .*--table size -o de.store/,
    );
    out(`verbclass index corpus --lang de ${options} -o size.store`);
    for (const word of ["first", "second"]) {
      file("size.mjs", plugin(word));
      const expected = out(`verbclass count corpus --lang de ${options} --table own`);
      expect(out(`verbclass count size.store ${options} --table own`)).toBe(expected);
    }
  });
});

describe("subcorpora", () => {
  const sentences = (where, store = "de.store") =>
    JSON.parse(out(`verbclass count ${store} ${where} | tail -1`)).totals.sentences;

  test.each([
    ["--where file=news.conllu", 200],
    ["--where 'file=*/*'", 205],
    ["--where year=1999..2010", 200],
    ["--where year=1800-1999", 305],
    ["--where year=1999 --where year=2010", 200],
    ["--where year=..2000 --where 'file=n*s.*'", 100],
    ["--where year!=1999", 305],
  ])("%s has %i sentences", (where, count) => expect(sentences(where)).toBe(count));

  test("a subcorpus has the counts of its files, and the lemmas of the whole store", () => {
    const body = (line) => out(`${line} | tail -n +2`);
    expect(body("verbclass count de.store --where 'file=novels/*'")).toBe(
      body("verbclass count corpus/novels --lang de"),
    );
    const verbs = (...forms) =>
      forms
        .map(
          (form) =>
            `1\tsie\tsie\tPRON\tPPER\tCase=Nom\t2\tsb\t_\t_\n2\t${form}\tVERB\tVVFIN\tVerbForm=Fin\t0\tROOT\t_\t_\n\n`,
        )
        .join("");
    mkdirSync(join(scratch, "faulty"));
    file("faulty/right", verbs("lacht\tlachen", "lachte\tlachen", "lachen\tlachen").repeat(20));
    file("faulty/wrong", verbs("lachst\tlachst").repeat(2));
    out("verbclass index faulty --lang de --no-lang-check -o faulty.store");
    const listed = (line) => rowsOf(out(`${line} --min-frequency 1 --format tsv`)).map(({ verb }) => verb);
    expect(listed("verbclass lexicon faulty/wrong --lang de")).not.toEqual(["lachen"]);
    expect(listed("verbclass lexicon faulty.store --where file=wrong")).toEqual(["lachen"]);
    expect(listed("verbclass extract faulty.store --where file=wrong | verbclass count | verbclass lexicon")).toEqual([
      "lachen",
    ]);
  });

  test.each([
    ["de.store --where genre=news", /no key "genre".*Its keys are file, .*year/],
    ["de.store --where year=1700", /no sentence has year=1700.*1850, 1999, 2010/],
    ["de.store --where year=1850 --where file=news.conllu", /no sentence has year=1850 and file=news.conllu/],
    ["de.store --where news", /expected KEY=VALUE/],
    ["corpus --lang de --where year=1999", /needs a store.*verbclass index CORPUS --lang de/],
  ])("run %s is refused", (rest, message) => expect(refusal(`verbclass run ${rest}`)).toMatch(message));

  test("a table adds keys, to a corpus or to a store, and info lists them", async () => {
    file("genres.csv", "genre;File\nnews;news.conllu\nnovel;novels/*\npoem;lost.conllu\n");
    const { stderr } = sh("verbclass index corpus --lang de --metadata genres.csv -o genres.store");
    expect(stderr).toMatch(/apply to no sentence: lost.conllu/);
    out("verbclass index de.store --metadata genres.csv -o later.store");
    expect(out("cat later.store/manifest.json")).toBe(out("cat genres.store/manifest.json"));
    out(`verbclass index later.store --metadata ${file("eras.tsv", "year\tera\n1850\told\n")} -o later.store`);
    expect(sentences("--where genre=novel --where era=old", "later.store")).toBe(205);
    const { keys, ...size } = await info(join(scratch, "later.store"));
    expect(size).toMatchObject({ files: 2, sentences: 405, settings: { lang: "de" } });
    expect(keys.find(({ key }) => key === "genre").values).toEqual([
      { value: "novel", sentences: 205 },
      { value: "news", sentences: 200 },
    ]);
    const stray = file("stray.tsv", "file\tgenre\nnews\tnews\n");
    expect(refusal(`verbclass index de.store --metadata ${stray} -o x.store`)).toMatch(/no row.*"news.conllu"/);
  });
});

describe("growing and joining", () => {
  beforeAll(() => {
    for (const folder of ["a", "b"]) mkdirSync(join(scratch, folder));
    file("a/x.conllu", part(0, 50));
    file("b/x.conllu", part(40, 90));
    file("twice.conllu", part(100, 102).repeat(2));
    file("plain.conllu", part(110, 112).replace(/^#.*\n/gm, ""));
    out("verbclass index a b twice.conllu plain.conllu --lang de -o once.store");
  });

  test("repeated and missing ids are made unique with the file's name", () => {
    const found = names("once.store");
    expect(found).toEqual(
      expect.arrayContaining(["sample-41", "x.conllu~2#sample-41", "twice.conllu:3", "plain.conllu:1"]),
    );
    const places = out("verbclass extract once.store").match(/"id":[^}]*"line":\d+|"name":[^}]*"line":\d+/g);
    expect(new Set(found).size).toBe(new Set(places).size);
  });

  test("a store that grew, and parts that were joined, answer as one that was made at once", () => {
    out(`verbclass index a --lang de -o grown.store && verbclass index grown.store b -o grown.store
      verbclass extract twice.conllu plain.conllu --lang de | verbclass index -o rest.store
      verbclass index grown.store rest.store -o grown.store`);
    for (const command of ["extract", "count"]) {
      expect(out(`verbclass ${command} grown.store`)).toBe(out(`verbclass ${command} once.store`));
    }
    expect(readdirSync(join(scratch, "grown.store/clauses")).length).toBe(3);
  });

  test.each([
    ["the same file", "verbclass index once.store a", /already holds x.conllu,/],
    ["under another name", "gzip < a/x.conllu > y.gz; verbclass index once.store y.gz", /holds y.gz, as x.conllu/],
    ["named first", "verbclass index b once.store", /once.store: the store already holds x.conllu/],
    ["as clauses", "verbclass extract b --lang de | verbclass index once.store -", /already holds b\/x.conllu/],
    [
      "in another store",
      "verbclass index a --lang de -o a.store; verbclass index once.store a.store",
      /x.conllu of a.store/,
    ],
    ["the same store", "verbclass index once.store ./once.store", /named twice/],
    ["another language", "verbclass index once.store corpus --lang en", /in language de, not en/],
  ])("what would count double or does not fit is refused: %s", (_, line, message) => {
    const before = out("cat once.store/manifest.json; ls -A once.store");
    expect(refusal(`${line} -o once.store`)).toMatch(message);
    expect(out("cat once.store/manifest.json; ls -A once.store")).toBe(before);
  });

  test("many tiny files share a segment", () => {
    mkdirSync(join(scratch, "tiny"));
    for (const [at, sentence] of SENTENCES.entries()) file(`tiny/${1000 + at}.conllu`, sentence);
    out("verbclass index tiny --lang de -o tiny.store");
    expect(readdirSync(join(scratch, "tiny.store/clauses")).length).toBe(1);
    expect(out("verbclass count tiny.store")).toBe(out("verbclass count de.store"));
  });

  test("a corpus of several segments gives the same bytes whatever --jobs is", () => {
    // Long comments make the corpus large without making it slow.
    const padded = SENTENCES.map((sentence) => `# text = ${"x".repeat(190_000)}\n${sentence}`);
    file("large.conllu", padded.join(""));
    const manifests = [1, 3].map((jobs) =>
      out(`verbclass index large.conllu --lang de -j ${jobs} -o large.store && cat large.store/manifest.json`),
    );
    expect(manifests[1]).toBe(manifests[0]);
    expect(JSON.parse(manifests[0]).segments.length).toBe(2);
    expect(out("verbclass count large.store -j 2")).toBe(out("verbclass count de.store"));
  });
});

test("clauses that were extracted for one preset make a store that serves it", () => {
  const sample = `${ROOT}examples/de-sample.conllu --lang de --preset d2`;
  out(`verbclass extract ${sample} | verbclass index -o narrow.store`);
  expect(out("verbclass run narrow.store --preset d2 -k 8 --format tsv")).toBe(
    out(`verbclass run ${sample} -k 8 --format tsv`),
  );
});
