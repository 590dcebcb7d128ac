import { defineScheme } from "@verbclass/core";
import { functionHeadFinder } from "./function-heads.ts";

const LABELS = `root adv app attr aux avz cj det eth expl gmod grad kom kon konj koord neb np2 obja obja2 objc objd objg obji
  objp par part pn pp pred punct rel s subj subjc unknown vok zeit`;

export const parzu = defineScheme({
  name: "parzu",
  summary: "The labels of ParZu and the Hamburg Dependency Treebank, with STTS tags",
  labels: LABELS.split(/\s+/),
  create: () =>
    functionHeadFinder({
      roles: new Map([
        ["subj", { role: "subject" }],
        ["subjc", { role: "subject" }],
        ["expl", { role: "expletive" }],
        ["obja", { role: "object", case: "Acc" }],
        ["obja2", { role: "object", case: "Acc" }],
        ["objd", { role: "indirect", case: "Dat" }],
        ["eth", { role: "indirect", case: "Dat" }],
        ["objg", { role: "object", case: "Gen" }],
        ["objp", { role: "oblique" }],
        ["pp", { role: "oblique" }],
        ["zeit", { role: "oblique", case: "Acc" }],
        ["adv", { role: "adverb" }],
        ["pred", { role: "predicative" }],
        ["objc", { role: "clause" }],
        ["obji", { role: "clause" }],
        ["s", { role: "clause" }],
        ["aux", { role: "clause" }],
      ]),
      chain: "aux",
      particle: "avz",
      markers: ["konj", "part"],
      noun: "pn",
      coordination: ["kon", "cj"],
    }),
});
