import fc from "fast-check";
import { listInputs, readClasses, readSheet, tsvLine } from "verbclass";
import { expect, test } from "vitest";
import { from } from "./reading.js";

const inputOf = async (text) => (await listInputs(from(text)))[0];
const cellsOf = async (text, columns = ["verb", "class"]) =>
  (await readSheet(await inputOf(text), columns)).map(({ cells }) => cells);

const ROWS = [
  ["hören", "Sense, perception"],
  ["laufen", "Motion"],
  ["rennen", "Motion"],
];
const TABS = ROWS.map((row) => `${row.join("\t")}\n`).join("");
const SEMICOLONS = TABS.replaceAll("\t", ";");
const COMMAS = 'hören,"Sense, perception"\nlaufen,Motion\nrennen,Motion\n';

test.each([
  ["tabs", TABS],
  ["semicolons", SEMICOLONS],
  ["commas", COMMAS],
  ["a header", `verb\tclass\n${TABS}`],
  ["a header in other words", `Verben;Klasse\n${SEMICOLONS}`],
  ["a title above the header", `Verb classes, version 2; draft\n\nExported:,2024-05-01\nVERB,Class\n${COMMAS}`],
  ["a title that is the word Verbs", `Verbs\nverb;class\n${SEMICOLONS}`],
  ["a title and no header", `My verbs, by class;\n;\n${SEMICOLONS}`],
  ["Excel's sep line", `sep=;\n${SEMICOLONS}`],
  ["comments", `# by hand, mostly\n${TABS}# the end\n`],
  ["empty rows", `\n\t\n${TABS.replaceAll("\n", "\n \t \n\n")}`],
  ["stray spaces", ' hören , "Sense,\u00a0perception" \nlaufen\u200b,  Motion\n"rennen" ,Motion \n'],
  ["a byte-order mark and CRLF", `\uFEFF"verb"\t"class"\r\n${TABS.replaceAll("\n", "\r\n")}`],
  ["old Mac line ends", TABS.replaceAll("\n", "\r")],
  ["decomposed umlauts", TABS.normalize("NFD")],
  ["an empty first column", `;verb;class\n${SEMICOLONS.replace(/^(?=.)/gm, ";")}`],
  ["its columns in another order", `class\tverb\n${ROWS.map(([verb, name]) => `${name}\t${verb}\n`).join("")}`],
  [
    "a header again, or only further down",
    TABS.replace("laufen", "verb\tclass\nlaufen").replace("rennen", "\uFEFFverb\tclass\nrennen"),
  ],
])("a table with %s gives the same rows", async (_, text) => {
  expect(await cellsOf(text)).toEqual(ROWS);
});

test("a column that says Verb in every row is no header", async () => {
  expect(await cellsOf("laufen,Verb\nrennen,Verb\n", ["verb"])).toEqual([
    ["laufen", "Verb"],
    ["rennen", "Verb"],
  ]);
  expect(await cellsOf("laufen,Verb\n", ["verb"])).toEqual([["laufen", "Verb"]]);
});

test("empty cells between tabs keep their place, also after a quoted one", async () => {
  expect(await cellsOf('"laufen"\t\tx\n\t"B"\t\n')).toEqual([
    ["laufen", "", "x"],
    ["", "B", ""],
  ]);
});

test("further columns follow the named ones, and rows keep their lines", async () => {
  const rows = await readSheet(await inputOf('#,verb,note,class\n\n1,laufen,"two\nlines",A\n2,rennen,,B\n'), [
    "verb",
    "class",
  ]);
  expect(rows).toEqual([
    { line: 3, cells: ["laufen", "A", "1", "two lines"] },
    { line: 5, cells: ["rennen", "B", "2", ""] },
  ]);
});

test.each([
  ["an open quote", 'laufen,A\n"rennen,A\nhören,B\n', /stream:2: .*quotation marks/],
  ["two stray quotes", 'laufen,A\n"rennen,A\nhören",B\n', /stream:2: .*several lines/],
  ["Latin-1", Buffer.from(`\n${TABS}`, "latin1"), /stream:2: .*CSV UTF-8/],
  ["UTF-16", Buffer.from(`\uFEFF${TABS}`, "utf16le"), /CSV UTF-8/],
  ["the format of a workbook", "PK\x03\x04\x14\0", /workbook.*Save the table as TSV or CSV/],
])("a table with %s is refused", async (_, text, message) => {
  await expect(cellsOf(text)).rejects.toThrow(message);
});

test("class names that differ in letter case are one class", async () => {
  const { members } = await readClasses(await inputOf("laufen\tMotion\nrennen\tmotion\n"));
  expect(members.map((member) => member.class)).toEqual(["Motion", "Motion"]);
});

test("a row that is separated unlike the others is refused", async () => {
  await expect(readClasses(await inputOf(`${TABS}gehen Motion\n`))).rejects.toThrow(
    /stream:4: found "gehen Motion" in one column/,
  );
});

test("text that is written into a sheet is never a formula, and is read back as it was", async () => {
  const text = fc
    .array(fc.constantFrom(..."=+-@'\",;#aä1 "), { minLength: 1 })
    .map((letters) => letters.join("").trim().replace(/ +/g, " "))
    .filter((cell) => cell && !cell.startsWith("# "));
  const property = fc.asyncProperty(fc.array(fc.tuple(text, text), { minLength: 1 }), async (rows) => {
    const written = [["verb", "class"], ...rows].map(tsvLine).join("");
    expect(written).not.toMatch(/(^|\t)"?[=+\-@]/m);
    expect(await cellsOf(written)).toEqual(rows);
  });
  await fc.assert(property, { seed: 7, numRuns: 300 });
});
