import fc from "fast-check";
import { runningText } from "verbclass";
import { expect, test } from "vitest";

test.each([
  ["Er kam , sah ( wie immer ) und siegte !", "Er kam, sah (wie immer) und siegte!"],
  ["Sie sagt : „ Das ist ‚ gut ‘ . “", "Sie sagt: „Das ist ‚gut‘.“"],
  ["» Geht 's ? « fragte er .", "»Geht's?« fragte er."],
  ["Komm her ! « rief sie , » sofort ! «", "Komm her!« rief sie, »sofort!«"],
  ['Das Wort " Haus " und " Hof " .', 'Das Wort "Haus" und "Hof".'],
  ['So ist es . " Dann ging er .', 'So ist es." Dann ging er.'],
  ["„ Tudod -e ? ” – kérdezte .", "„Tudod-e?” – kérdezte."],
  ["“ I do n't know the boys ' names , ” she said .", "“I don't know the boys' names,” she said."],
])("%s is spaced as running text", (tokens, text) => {
  expect(runningText(tokens)).toBe(text);
});

test("spacing changes nothing but spaces", () => {
  const token = fc.constantFrom("Wort", "'s", ...'.,:!()„“”»«"');
  fc.assert(
    fc.property(fc.array(token), (tokens) => runningText(tokens.join(" ")).replaceAll(" ", "") === tokens.join("")),
    { seed: 1 },
  );
});
