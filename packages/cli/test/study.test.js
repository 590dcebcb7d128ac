import { createReadStream } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import {
  clusterStream,
  count,
  countStream,
  defineRepair,
  defineTransform,
  extract,
  extractStream,
  featuresStream,
  lexicon,
  merge,
  open,
  recordsOf,
  run,
  similar,
} from "verbclass";
import { describe, expect, test } from "vitest";
import { conllu, file, ROOT, sh, streamOf } from "../../../test/support.js";

const SAMPLE = join(ROOT, "examples/de-sample.conllu");
const DE = { lang: "de" };
const bytesOf = async (result) => (await Readable.from(recordsOf(result)).toArray()).join("");
const last = async (source) => (await Readable.from(source).toArray()).at(-1);

describe("a study", () => {
  test("reads its corpus and learns its repairs once, whatever is asked", async () => {
    let learned = 0;
    const learn = () => new Map([["sagen", `sagen${++learned}`]]);
    const plugin = [defineRepair({ name: "mine", summary: "", tables: [], create: () => learn })];
    const study = await open(createReadStream(SAMPLE), { ...DE, plugin, repair: "mine" });
    await study.counts();
    expect((await study.vectors()).verbs).toContain("sagen1");
    expect(await study.vectors()).toBe(await study.vectors());
    expect(new Set((await run(study, { k: 4 })).members.map((member) => member.class)).size).toBe(4);
    expect((await lexicon(study)).entries.length).toBeGreaterThan(40);
    expect(await similar("kaufen", study, { top: 2 })).toHaveLength(2);
    expect(learned).toBe(1);
  });

  test("gives what the functions give", async () => {
    const study = await open(SAMPLE, { ...DE, k: 10 });
    expect(await study.classes()).toEqual(await run(SAMPLE, { ...DE, k: 10 }));
    expect(await (await study.with({ preset: "d2" })).classes()).toEqual(
      await run(SAMPLE, { ...DE, k: 10, preset: "d2" }),
    );
  });
});

test("counts that a program holds are merged", async () => {
  const counts = await count(SAMPLE, DE);
  expect((await merge([counts, counts])).frequencies().get("kaufen")).toBe(2 * counts.frequencies().get("kaufen"));
});

describe("streams", () => {
  test("count(extract(…)) is count(…)", async () => {
    expect(await bytesOf(await count(extract(SAMPLE, DE)))).toBe(await bytesOf(await count(SAMPLE, DE)));
  });

  test("the four stages give the classes of run", async () => {
    const stages = [extractStream(DE), countStream(), featuresStream(), clusterStream({ k: 10 })];
    const classes = await pipeline(createReadStream(SAMPLE), ...stages, last);
    expect(await bytesOf(classes)).toBe(await bytesOf(await run(SAMPLE, { ...DE, k: 10 })));
  });

  test("a program's own step may filter the clauses", async () => {
    async function* onlyKaufen(batches) {
      for await (const batch of batches) yield batch.filter(({ verb }) => verb === "kaufen");
    }
    const counts = await pipeline(createReadStream(SAMPLE), extractStream(DE), onlyKaufen, countStream(), last);
    expect([...counts.frequencies()]).toEqual([["kaufen", (await count(SAMPLE, DE)).frequencies().get("kaufen")]]);
    expect(counts.settings.lang).toBe("de");
  });

  test("an error in any stage rejects the pipeline", async () => {
    const damaged = pipeline(streamOf("1\tx\n"), extractStream(DE), countStream(), last);
    await expect(damaged).rejects.toThrow(/stream:1: /);
    const tooMany = [countStream(DE), featuresStream(), clusterStream({ k: 999 })];
    await expect(pipeline(createReadStream(SAMPLE), ...tooMany, last)).rejects.toThrow(/k is 999/);
  });

  test("an endless source is read no further than the consumer asks", async () => {
    const chunk = Buffer.from(
      conllu("Es es PRON PPER Case=Nom 2 nsubj; regnet regnen VERB VVFIN _ 0 root").repeat(4000),
    );
    let chunks = 0;
    function* endless() {
      for (; ; chunks++) yield chunk;
    }
    const stream = Readable.from(endless()).pipe(extractStream({ ...DE, langCheck: false }));
    await stream[Symbol.asyncIterator]().next();
    await new Promise((resolve) => setTimeout(resolve, 1000));
    expect(chunks).toBeLessThan(100);
    stream.destroy();
  });
});

describe("clause transforms", () => {
  test("give the same counts from stored clauses as from the corpus", () => {
    file("units.tsv", "verb\tbase\tposition\thead\nkaufen Haus\tkaufen\tAcc\tHaus\n");
    const flags = "--reflexives --multiwords units.tsv";
    const late = sh(`verbclass extract ${SAMPLE} --lang de | verbclass count ${flags}`).stdout;
    expect(late).toContain('"verb":"freuen+refl"');
    expect(late).toContain('"verb":"kaufen Haus"');
    expect(late).toBe(sh(`verbclass count ${SAMPLE} --lang de ${flags}`).stdout);
    expect(late).toBe(sh(`verbclass extract ${SAMPLE} --lang de ${flags} | verbclass count ${flags}`).stdout);
  });

  test("of a user may change and drop clauses, and are named in the settings", async () => {
    const create =
      () =>
      (clause, { frames }) => {
        if (clause.verb !== "kaufen") return undefined;
        const bare = { ...clause, slots: clause.slots.filter((slot) => slot.function === "subject") };
        return { ...bare, frames: frames(bare) };
      };
    const plugin = defineTransform({ name: "bare", summary: "", create });
    const counts = await count(SAMPLE, { ...DE, plugin, transform: "bare" });
    expect(counts.table("frames").verbs).toEqual(["kaufen"]);
    expect([...counts.table("frames").features("kaufen").keys()]).toEqual(["n"]);
    expect(counts.settings.transform).toEqual(["bare"]);
  });
});
