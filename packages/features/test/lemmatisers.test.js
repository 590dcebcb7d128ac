import { describe, expect, test } from "vitest";
import { scoreLemmas } from "../../../scripts/score-lemmas.js";
import { clausesOf, conllu, DATA, file, sh } from "../../../test/support.js";

const cases = (text) => text.split(/\s*[;\n]\s*/).map((row) => row.split(" "));
const verbOf = async (lang, form, xpos) =>
  (await clausesOf(conllu(`${form} _ VERB ${xpos} _ 0 root`), { lang }))[0].verb;

async function objectOf(lang, form, xpos) {
  const [{ slots }] = await clausesOf(conllu(`see see VERB _ _ 0 root; ${form} _ NOUN ${xpos} _ 1 obj`), { lang });
  return slots.find((slot) => slot.function === "object").head;
}

describe("input without lemmas", () => {
  test.each(
    cases(`feeds VBZ feed; fed VBD feed; hoping VBG hope; hopping VBG hop; found VBD find; found VB found; lay VBD lie
      undertook VBD undertake; tries VBZ try; ’re VBP be; need _ need; Dying VBG die; glorbified VBN glorbify`),
  )("English %s (%s) is %s", async (form, xpos, lemma) => expect(await verbOf("en", form, xpos)).toBe(lemma));

  test.each(
    cases(`schläft _ schlafen; führt VVFIN führen; fuhr VVFIN fahren; gehört VVFIN gehören; aufgegeben VVPP aufgeben
      anzufangen VVIZU anfangen; wandle VVFIN wandeln; wusste VVFIN wissen; herumgetwittert VVPP herumtwittern`),
  )("German %s (%s) is %s", async (form, xpos, lemma) => expect(await verbOf("de", form, xpos)).toBe(lemma));

  test.each(
    cases(`en goats NNS goat; en knives NNS knife; en crises NNS crisis; en grandchildren NNS grandchild; en bus _ bus
      de Gäste NN Gast; de Kindern NN Kind; de Ziegenställe NN Ziegenstall; de Verkäufer NN Verkäufer; de Wagen NN Wagen`),
  )("in %s the noun %s (%s) is %s", async (lang, form, xpos, lemma) => {
    expect(await objectOf(lang, form, xpos)).toBe(lemma);
  });

  test("a lemma that the parser gave is kept beside one that is missing", async () => {
    const text = conllu("fed fedd VERB VBD _ 0 root; ran _ VERB VBD _ 1 conj");
    expect((await clausesOf(text, { lang: "en" })).map(({ verb }) => verb)).toEqual(["fedd", "run"]);
  });

  test("another language refuses it, unless the user asks for forms", async () => {
    const text = conllu("Il _ PRON _ _ 2 nsubj; dort _ VERB _ VerbForm=Fin 0 root");
    const { status, stderr } = sh(`verbclass extract ${file("fr.conllu", text)} --lang fr`);
    expect(status).not.toBe(0);
    expect(stderr).toMatch(/fr\.conllu:2: the column LEMMA is missing.*"dort".*--lang fr:forms/);
    for (const lang of ["fr:forms", "hu:forms", "de:forms"])
      expect((await clausesOf(text, { lang }))[0].verb).toBe("dort");
  });

  test("one gap among lemmas stops nothing", async () => {
    const text = conllu("chats chat NOUN _ _ 2 nsubj; dorment _ VERB _ VerbForm=Fin 0 root");
    expect((await clausesOf(text, { lang: "fr" }))[0].verb).toBe("dorment");
  });
});

test.skipIf(!DATA).each([
  ["en/ud/pud", 97],
  ["de/ud/pud", 93],
  ["de/ud/gsd-dev", 93],
])("the verbs of %s get at least %d in a hundred lemmas back", async (treebank, least) => {
  for (const bare of [false, true])
    expect((await scoreLemmas(DATA, treebank, bare)).verbs).toBeGreaterThanOrEqual(least);
});
