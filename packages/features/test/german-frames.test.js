import { describe, expect, test } from "vitest";
import { scoreGerman } from "../../../scripts/score-german.js";
import { DATA } from "../../../test/support.js";
import { GERMAN_FRAMES, germanClauses } from "./german-trees.js";

/** For each part of a frame, a phrase in TIGER, UD and ParZu. `V` is the verb, and `@1` the phrase's first word. */
const PHRASES = {
  n: ["Anna/NE>V:sb", "Anna/NE>V:nsubj", "Anna/NE>V:subj"],
  x: ["es/PPER>V:ep", "es/PPER>V:expl", "es/PPER>V:expl"],
  a: ["Bücher/NN>V:oa", "Bücher/NN/Case=Acc>V:obj", "Bücher/NN>V:obja"],
  d: ["ihm/PPER>V:da", "ihm/PPER/Case=Dat>V:obl:arg", "ihm/PPER>V:objd"],
  r: ["sich/PRF>V:oa", "sich/PRF>V:expl:pv", "sich/PRF>V:obja"],
  p: ["um/APPR>V:op Geld/NN>@1:nk", "um/APPR>@2:case Geld/NN>V:obl", "um/APPR>V:objp Geld/NN>@1:pn"],
  i: ["zu/PTKZU>@2:pm ruhen/VVINF>V:oc", "zu/PTKZU>@2:mark ruhen/VVINF>V:xcomp", "zu/PTKZU>@2:part ruhen/VVINF>V:obji"],
  "s-2": ["er/PPER>@2:sb ruhe/VVFIN>V:oc", "er/PPER>@2:nsubj ruhe/VVFIN>V:ccomp", "er/PPER>@2:subj ruhe/VVFIN>V:s"],
  "s-dass": subordinate("dass/KOUS", ["cp", "mark", "konj"]),
  "s-ob": subordinate("ob/KOUS", ["cp", "mark", "konj"]),
  "s-w": subordinate("wann/PWAV", ["mo", "advmod", "adv"]),
};

function subordinate(opener, [tiger, ud, parzu]) {
  return [
    `${opener}>@3:${tiger} er/PPER>@3:sb ruht/VVFIN>V:oc`,
    `${opener}>@3:${ud} er/PPER>@3:nsubj ruht/VVFIN>V:ccomp`,
    `${opener}>@3:${parzu} er/PPER>@3:subj ruht/VVFIN>V:objc`,
  ];
}

const COPULA = [
  "Anna/NE>2:sb ist=sein/VAFIN>0:root klug/ADJD>2:pd",
  "Anna/NE>3:nsubj ist=sein/VAFIN>3:cop klug/ADJD>0:root",
  "Anna/NE>2:subj ist=sein/VAFIN>0:root klug/ADJD>2:pred",
];

function sentenceOf(frame, scheme) {
  if (frame === "k") return COPULA[scheme];
  const [subject, ...others] = frame.match(/s-\w+|./g).map((part) => PHRASES[part][scheme]);
  const tokens = [];
  for (const phrase of [subject, "murkst=murksen/VVFIN>0:root", ...others]) {
    const placed = phrase.replaceAll(">V:", ">2:").replace(/@(\d)/g, (_, place) => tokens.length + Number(place));
    tokens.push(...placed.split(" "));
  }
  return tokens.join(" ");
}

test("there are 38 frames", () => expect(new Set(GERMAN_FRAMES).size).toBe(38));

describe.each(["tiger", "ud", "parzu"].map((name, scheme) => [name, scheme]))("in scheme %s", (_, scheme) => {
  test.each(GERMAN_FRAMES)("the frame %s is found", async (frame) => {
    const [clause] = await germanClauses(sentenceOf(frame, scheme));
    expect(clause.frames[0]).toBe(frame);
  });

  test.each([
    ["nap", ["nap", "na"]],
    ["nadp", ["nad"]],
    ["xap", ["xa"]],
    ["xdi", ["ndi"]],
    ["nadi", []],
  ])("the slots %s fit the frames %j, and all are kept", async (parts, frames) => {
    const [clause] = await germanClauses(sentenceOf(parts, scheme));
    expect(clause.frames).toEqual(frames);
    expect(clause.slots).toHaveLength(parts.length);
  });
});

test.skipIf(!DATA)("gold trees and spaCy agree on most frames of PUD, and repair improves spaCy's lemmas", async () => {
  const { verbs, frames, lemmas, repairedLemmas } = await scoreGerman(DATA, "pud");
  expect(verbs).toBeGreaterThan(2000);
  expect(frames).toBeGreaterThanOrEqual(78);
  expect(repairedLemmas).toBeGreaterThan(lemmas + 2);
});
