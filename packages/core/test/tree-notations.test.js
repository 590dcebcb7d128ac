import { Readable } from "node:stream";
import fc from "fast-check";
import { extract, VerbclassError } from "verbclass";
import { describe, expect, test } from "vitest";
import { COMMAND, clausesOf, file, sh } from "../../../test/support.js";

// In both graphs the object's edge crosses the subject, and the second clause shares the subject by a secondary edge.
const EXPORT = `%% word lemma tag morph edge parent secedge comment
#FORMAT 4
#BOT ORIGIN
0	a book
#EOT ORIGIN
#BOS 7 0 1098266456 1 %% a remark
Tee		Tee	NN	Acc.Sg.Masc	OA	500
hat		haben	VAFIN	3.Sg.Pres.Ind	HD	501
Oma		Oma	NN	Nom.Sg.Fem	SB	501	SB	502
gekocht		kochen	VVPP	Psp	HD	500 %% checked
und		und	KON	--	CD	503
lächelt		lächeln	VVFIN	3.Sg.Pres.Ind	HD	502
.		--	$.	--	--	0
#500		--	VP	--	OC	501
#501		--	S	--	CJ	503
#502		--	S	--	CJ	503
#503		--	CS	--	--	0
#EOS 7
`;
const EXPORT_3 = EXPORT.replace("#FORMAT 4\n", "").replace(/\t\t[^\t]+/g, "");
const XML = `<?xml version="1.0" encoding="UTF-8"?>
<corpus id="c"><head><annotation><feature name="pos" domain="T"/></annotation></head><body>
<s id="7"><graph root="v"><terminals>
<t id="1" word="Tee" lemma="--" pos="NN" morph="--" case="Acc"/><t id="2" word="hat" pos="VAFIN"/>
<t id="3" word="Oma" pos="NN"><secedge label="SB" idref="c"/></t><t id="4" word="gekocht" pos="VVPP"/>
<t id="5" word="und" pos="KON"/><t id="6" word="lächelt" pos="VVFIN"/><t id="7" word="." pos="$."/>
</terminals><nonterminals>
<nt id="v" cat="VROOT"><edge label="--" idref="d"/><edge label="--" idref="7"/></nt>
<nt id="a" cat="VP"><edge label="HD" idref="4"/><edge label="OA" idref="1"/></nt>
<nt id="b" cat="S"><edge label="HD" idref="2"/><edge label="SB" idref="3"/><edge label="OC" idref="a"/></nt>
<nt id="c" cat="S"><edge label="HD" idref="6"/></nt>
<nt id="d" cat="CS"><edge label="CJ" idref="c"/><edge label="CD" idref="5"/><edge label="CJ" idref="b"/></nt>
</nonterminals></graph></s>
</body></corpus>
`;
const BRACKETS = `*x* A notice (of sorts) *x*
/* a comment (with a bracket) */
( (CS
    (S-CJ (NN-OA Tee) (VAFIN-HD hat) (NN-SB Oma) (VP-OC (VVPP-HD gekocht)))
    (KON-CD und)
    (S-CJ (VVFIN-HD lächelt)))
  ($. .))
`;
const SAMPLES = [
  ["export", EXPORT],
  ["export", EXPORT_3],
  ["tiger-xml", XML],
  ["brackets", BRACKETS],
];
const EXPECTED = ["4 kochen na Oma,Tee", "6 lächeln n Oma"];
const summary = ({ token, verb, frames, slots }) =>
  `${token} ${verb} ${frames[0]} ${slots.map(({ head }) => head).sort()}`;
const read = async (text, options) => (await clausesOf(text, { lang: "de", ...options })).map(summary);

describe.each(SAMPLES)("%s", (from, text) => {
  test("is recognised and read, also as Windows saves it", async () => {
    expect(await read(text)).toEqual(EXPECTED);
    expect(await read(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(EXPECTED);
  });

  test("gives the same wherever its bytes are cut", async () => {
    // The head of an input arrives in one piece, so the sample must lie beyond it.
    const padded =
      from === "tiger-xml" ? text.replace("<body>", `<body>${" ".repeat(70_000)}`) : text + "\n".repeat(70_000) + text;
    const bytes = Buffer.from(padded);
    const property = fc.asyncProperty(fc.integer({ min: 1, max: 40 }), async (size) => {
      const chunks = [bytes.subarray(0, 69_000)];
      for (let at = 69_000; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
      const clauses = [];
      for await (const batch of extract(Readable.from(chunks), { lang: "de" })) clauses.push(...batch.map(summary));
      expect(clauses).toEqual(from === "tiger-xml" ? EXPECTED : [...EXPECTED, ...EXPECTED]);
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });

  test("damaged at random ends in a result or a clear error", async () => {
    const pieces = text.split(/(?=[\s()<>"])/);
    const place = fc.nat(pieces.length - 1);
    const insertion = fc.oneof(
      place.map((at) => pieces[at]),
      fc.constantFrom("", "(", ")", "\n", " *T*-1", "-1", "\t500"),
    );
    const edits = fc.array(fc.tuple(place, insertion), { minLength: 1, maxLength: 5 });
    const property = fc.asyncProperty(edits, fc.boolean(), async (changes, skipInvalid) => {
      const damaged = changes.reduce((all, [at, piece]) => all.with(at, piece), pieces).join("");
      await read(damaged, { from, skipInvalid }).catch((error) => {
        expect(error).toBeInstanceOf(VerbclassError);
        expect(error.message).not.toMatch(/plugin|undefined|Cannot read|cycle|outside the sentence of/);
      });
    });
    await fc.assert(property, { seed: 2, numRuns: 250 });
  });
});

test("any tree of known labels keeps its words, in order", async () => {
  const families = [
    ["S SBAR VP NP NP-SBJ WHNP-1 S-2 PP PRN", "VBD VBN NN IN CC MD", "(-NONE- *T*-1)|(-NONE- *ICH*-2)"],
    ["IP-MAT IP-INF CP-REL NP-SBJ WNP-1 CONJP PP", "VAN BED N P CONJ", "(NP-OB1 *T*-1)|(CODE x)"],
    ["S VP NP PP CS VZ NP-SB", "VVFIN VAFIN VVPP NN APPR ART KON", "(NP *T1*)"],
    ["SIMPX MF VC FKOORD FKONJ NX-ON SIMPX-ON-MOD VXINF VXFIN", "VVFIN VVPP NN KON", "(NX)"],
  ];
  for (const [categories, tags, empty] of families) {
    const { node } = fc.letrec((tie) => ({
      node: fc.oneof(
        { maxDepth: 5 },
        fc.constantFrom(...tags.split(" ").map((tag) => `(${tag} word)`), ...empty.split("|")),
        fc
          .tuple(fc.constantFrom(...categories.split(" ")), fc.array(tie("node"), { minLength: 1, maxLength: 4 }))
          .map(([category, children]) => `(${category} ${children.join(" ")})`),
      ),
    }));
    const property = fc.asyncProperty(fc.array(node, { minLength: 2, maxLength: 4 }), async (nodes) => {
      const words = [];
      const verb = `(${tags.split(" ")[0]} word)`;
      const tree = `(${categories.split(" ")[0]} ${nodes.join(" ")} ${verb})`;
      const text = tree.replace(/word/g, () => words[words.push(`w${words.length}`) - 1]);
      const clauses = await clausesOf(text, { lang: "en", langCheck: false }).catch((error) => {
        expect(error.message).toMatch(/no clause|no known label scheme/);
        return [];
      });
      for (const { sentence } of clauses) expect(sentence.text).toBe(words.join(" "));
    });
    await fc.assert(property, { seed: 3, numRuns: 100 });
  }
});

describe("a damaged tree", () => {
  const GOOD = "(S (NN Oma) (VVFIN lacht))\n";
  test.each([
    [`${GOOD}(S (NN Opa) (VVFIN weint)\n${GOOD}`, /:2: the tree that starts here lacks 1 of its closing brackets/],
    [`${GOOD}(S (NN Opa) (VVFIN weint)))\n${GOOD}`, /:2: found a closing bracket that closes nothing/],
    [`${GOOD}(S (NN Opa) weint)\n${GOOD}`, /:2: found the word "weint" without a tag/],
    [`${GOOD}Opa weint\n${GOOD}`, /:2: found "Opa" outside any bracket/],
    [EXPORT.replace("OC\t501", "OC\t509") + EXPORT, /:14: an edge refers to node "509"/],
    [EXPORT.replace("--\t--\t0\n#EOS", "--\t--\t501\n#EOS") + EXPORT, /:6: phrase "S" is its own ancestor/],
    [
      EXPORT.replace("#EOS 7", "") + EXPORT.slice(EXPORT.indexOf("#BOS")),
      /:6: the sentence that starts here has no #EOS/,
    ],
    [XML.replace(/<s .*<\/s>/s, (s) => s.replace('idref="6"', 'idref="9"') + s), /:11: an edge refers to node "9"/],
  ])("is named, and can be skipped alone (%#)", async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
    expect(await read(text, { skipInvalid: true })).toHaveLength(2);
  });
});

describe("past a limit, an endless tree is refused within a small heap", () => {
  const XML_START = "<corpus><s><terminals>";
  test.each([
    ["(S ", "(S ", /nested more than 500 deep/],
    ["(S (NN a)", " (NN a)", /more than 20000 tokens/],
    ["(S (NN a)", " (NP)", /more than 80000 phrases/],
    ["(S (NN a", "a", /longer than 1 MB/],
    ["#BOS 1\n", "a NN -- -- 0\n", /more than 20000 tokens/],
    ["#BOS 1\n", "a", /longer than 64 MB/],
    [XML_START, "<a>", /nested more than 500 deep/],
    [XML_START, '<t word="a" pos="NN"/>', /more than 20000 tokens/],
    [XML_START, '<nt id="a"/>', /more than 80000 phrases/],
  ])("%j and %j", (start, repeated, message) => {
    const source = file(
      "endless.cjs",
      `const { writeSync } = require("node:fs"); writeSync(1, ${JSON.stringify(start)});
      const piece = ${JSON.stringify(repeated)}.repeat(4000); try { for (;;) writeSync(1, piece); } catch {}`,
    );
    const node = `"${process.execPath}"`;
    const { stderr } = sh(`${node} ${source} | timeout 60 ${node} --max-old-space-size=200 ${COMMAND} count --lang de`);
    expect(stderr).toMatch(message);
  });

  test("a chain of phrases in a graph is too", async () => {
    const chain = Array.from({ length: 600 }, (_, at) => `#${500 + at} NP -- NK ${at < 599 ? 501 + at : 0}\n`);
    await expect(read(`#BOS 1\na NN -- NK 500\n${chain.join("")}#EOS 1\n`)).rejects.toThrow(
      /nested more than 500 deep/,
    );
  });
});
