import { join } from "node:path";
import fc from "fast-check";
import { count, features, mergeCounts, repairs } from "verbclass";
import { describe, expect, test } from "vitest";
import { clausesOf, DATA, file, ROOT, rowsOf, sh, streamOf } from "../../../test/support.js";
import { trees } from "./german-trees.js";

const SAMPLE = join(ROOT, "examples/de-sample.conllu");
const OPTIONS = { lang: "de", preset: "d2", langCheck: false };

/** One sentence for each occurrence in entries written `form=lemma[+particle][*count]`. */
function corpus(entries) {
  const sentences = entries.split(/\s+/).flatMap((entry) => {
    const [, verb, particle, times = 1] = /^([^+*]+)(?:\+([^*]+))?(?:\*(\d+))?$/.exec(entry);
    return Array(Number(times)).fill(`er/PPER>2:sb ${verb}/VVFIN>0:root${particle ? ` ${particle}/PTKVZ>2:svp` : ""}`);
  });
  return streamOf(trees(...sentences));
}

async function repairsOf(entries, options) {
  const listed = await repairs(corpus(entries), { ...OPTIONS, ...options });
  return Object.fromEntries(listed.map(({ lemma, correction }) => [lemma, correction]));
}

/** Shows that the lemmatiser makes mistakes. */
const SLIP = "hing=hehen";
const SLIP_REPAIRED = { hehen: "hängen" };

describe("learned repairs", () => {
  test.each([
    [
      "irregular forms",
      "aß willst fing+an verloren",
      { aß: "essen", willst: "wollen", anfing: "anfangen", verloren: "verlieren" },
    ],
    [
      "invented lemmas",
      "lächelte=lächelen lachte=lachn leuchteten=leuchteen",
      { lächelen: "lächeln", lachn: "lachen", leuchteen: "leuchten" },
    ],
    [
      "ge and zu inside",
      "aufgefasst voranzubringen eingegliedert=eingegliedern",
      { aufgefasst: "auffassen", voranzubringen: "voranbringen", eingegliedern: "eingliedern" },
    ],
    [
      "old spellings",
      "thun gethan tut=tun giebt=gieben küßte=küßen*5 küssen*2 küsst=küssen studirt studiert=studieren",
      { thun: "tun", gethan: "tun", gieben: "geben", küßen: "küssen", studirt: "studieren" },
    ],
    ["a lemma that fits but has no form of its own", "dachte=dachen*9 denkt=denken", { dachen: "denken" }],
    ["words that do not inflect", "sodass*20 vgl. verschollen", { sodass: null, "vgl.": null, verschollen: null }],
    ["an adverb taken for a particle", "rief=rufen+laut*30 ruft=rufen", { lautrufen: "rufen" }],
  ])("cover %s", async (_, entries, expected) => {
    expect(await repairsOf(`${SLIP} ${entries}`)).toEqual({ ...SLIP_REPAIRED, ...expected });
  });

  test.each([
    "fällt=fallen*50 fiel=fallen*50 fällt=fällen*3 fällte=fällen",
    "führe=fahren*9 fuhr=fahren*50 führe=führen geführt=führen",
    "gehört=hören*40 hörte=hören*40 gehört=gehören*5 gehörte=gehören",
    "gewichen=weichen*20 wich=weichen*40 gewichten*3 gewichtet=gewichten",
    "enthält=enthalten thematisiert=thematisieren grüßte=grüßen",
    "beheimatet=beheimaten*40 verwachsen*40",
    "führen vermisst=vermissen gewährt=gewähren abziehen belegen hinzukommen laste=lasten gestattet=gestatten angehört=angehören",
    "führen fuhr=fahren*20 beten bat=bitten*20 gelangt=gelangen gelang=gelingen*20",
    "nickte=nicken+zu*30 zugenickt=zunicken",
  ])("keep real verbs: %s", async (entries) => {
    expect(await repairsOf(`${SLIP} ${entries}`)).toEqual(SLIP_REPAIRED);
  });

  test("trust a lemmatiser whose lemmas fit their forms", async () => {
    expect(await repairsOf("fällt=fällen fällt=fallen*9 fiel=fallen")).toEqual({});
  });

  test("unite the spellings of one verb, however careful the lemmatiser is", async () => {
    expect(await repairsOf("genießt=genießen geniesst=geniessen*3 grüßt=grüßen*2 grüsst=grüssen")).toEqual({
      geniessen: "genießen",
      grüssen: "grüßen",
    });
  });

  test("leave a language without a morphology alone", async () => {
    expect(await repairsOf("aß hing=hehen", { lang: "nl" })).toEqual({});
  });

  test("never change a weak verb's right lemma, nor give one that needs repair itself", async () => {
    const stem = fc.stringMatching(/^(pl|schn|kn|fr)(a|u|ö)(pf|ck|tz|mp)(el|er|)$/);
    const ending = fc.constantFrom("t", "te", "ten", "st");
    const verbs = fc.array(fc.tuple(stem, ending, fc.boolean()), { minLength: 1, maxLength: 30 });
    const infinitive = (base) => base + (/e[lr]$/.test(base) ? "n" : "en");
    await fc.assert(
      fc.asyncProperty(verbs, async (drawn) => {
        const entries = drawn.map(([base, end, right]) => `${base}${end}=${right ? infinitive(base) : base + end}`);
        const found = await repairsOf(`${SLIP} ${entries.join(" ")}`);
        expect(found).toMatchObject(SLIP_REPAIRED);
        for (const [base] of drawn) expect(found).not.toHaveProperty(infinitive(base));
        for (const target of Object.values(found)) expect(found).not.toHaveProperty(target);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test("are learned after merging", async () => {
    const parts = [
      await count(corpus("dachte=dachen*2"), OPTIONS),
      await count(corpus(`${SLIP} denkt=denken`), OPTIONS),
    ];
    const { verbs, frequencies } = await features(mergeCounts(parts), { preset: "d1" });
    expect([verbs, frequencies]).toEqual([
      ["denken", "hängen"],
      [3, 1],
    ]);
  });

  test.skipIf(!DATA).each(["pud", "gsd-dev"])("hardly touch the gold lemmas of %s", async (treebank) => {
    expect(await repairs(join(DATA, `de/ud/${treebank}.conllu`), { lang: "de", minFrequency: 3 })).toEqual([]);
  });
});

describe("a user's corrections", () => {
  const corrected = (table) => repairsOf(`${SLIP} aß speist=speisen`, { corrections: file("corrections.tsv", table) });

  test.each([
    ["override a learned repair", "hehen\thenken\n", { hehen: "henken", aß: "essen" }],
    ["apply to its result", "essen\tspeisen\n", { ...SLIP_REPAIRED, aß: "speisen" }],
    ["drop a lemma", "lemma\tcorrection\nspeisen\t-\n", { ...SLIP_REPAIRED, aß: "essen", speisen: null }],
    ["keep a lemma", "aß\taß\n", SLIP_REPAIRED],
  ])("%s", async (_, table, expected) => expect(await corrected(table)).toEqual(expected));

  test("name the line that lacks a column", async () => {
    await expect(corrected("aß\tessen\nhehen\n")).rejects.toThrow(/corrections.tsv:2/);
  });

  test("can be the list of repairs itself", () => {
    const vectors = `verbclass features de.counts --preset d1 --format tsv`;
    const { stdout, status } = sh(
      `verbclass count ${SAMPLE} --lang de --preset d1 -o de.counts && verbclass repairs de.counts | tee listed.tsv &&
       ${vectors} -o learned.tsv && ${vectors} --repair none --corrections listed.tsv | cmp - learned.tsv`,
    );
    expect(status).toBe(0);
    expect(rowsOf(stdout)).toContainEqual({ lemma: "lieh", correction: "leihen", frequency: "2", forms: "lieh" });
  });
});

describe("reflexives as verbs of their own", () => {
  const text = trees(
    "er/PPER>2:sb wusch/VVFIN>0:root sich/PRF>2:oa",
    "er/PPER>2:sb wäscht=waschen/VVFIN>0:root sich/PRF>2:oa",
    "er/PPER>2:sb wäscht=waschen/VVFIN>0:root Socken/NN>2:oa",
  );

  test("are counted apart, and repaired like the plain verb", async () => {
    const { verbs, frequencies } = await features(await count(streamOf(text), { ...OPTIONS, reflexives: true }));
    expect([verbs, frequencies]).toEqual([
      ["waschen", "waschen+refl"],
      [1, 2],
    ]);
  });

  test("stay in the settings of stored counts", () => {
    file("refl.conllu", text);
    file("units.tsv", "waschen Socken\twaschen\tAcc\tSocken\n");
    const counting = "verbclass count refl.conllu --lang de --no-lang-check --reflexives --multiwords units.tsv";
    const { stdout } = sh(`${counting} | verbclass merge`);
    expect(JSON.parse(stdout.split("\n", 1)[0]).settings).toMatchObject({
      reflexives: true,
      multiwords: ["waschen Socken"],
    });
    expect(stdout).toBe(sh(counting).stdout);
  });

  test("work in any language", async () => {
    const swedish = trees("han/PRON>2:nsubj rakar=raka/VERB>0:root sig/PRON/Reflex=Yes>2:obj");
    expect((await clausesOf(swedish, { lang: "sv", reflexives: true }))[0].verb).toBe("raka+refl");
  });

  test("do not merge with counts that were made without the option", async () => {
    const parts = [await count(streamOf(text), OPTIONS), await count(streamOf(text), { ...OPTIONS, reflexives: true })];
    expect(() => mergeCounts(parts)).toThrow(/reflexives/);
  });
});
