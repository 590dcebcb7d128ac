import { defineScheme } from "@verbclass/core";
import { functionHeadFinder } from "./function-heads.ts";

const LABELS = `root ac adc ag ams app avc cc cd cj cm cp cvc da dep dm ep ju mnr mo ng nk nmc oa oa2 oc og op par pd pg ph
  pm pnc punct rc re rs sb sbp sp svp uc vo --`;

export const tiger = defineScheme({
  name: "tiger",
  summary: "TIGER labels with STTS tags, as spaCy and Mate write for German",
  labels: LABELS.split(/\s+/),
  create: () =>
    functionHeadFinder({
      roles: new Map([
        ["sb", { role: "subject" }],
        ["sbp", { role: "agent" }],
        ["ep", { role: "expletive" }],
        ["oa", { role: "object", case: "Acc" }],
        ["oa2", { role: "object", case: "Acc" }],
        ["da", { role: "indirect", case: "Dat" }],
        ["og", { role: "object", case: "Gen" }],
        ["op", { role: "oblique" }],
        ["cvc", { role: "oblique" }],
        ["mo", { role: "adverb" }],
        ["pd", { role: "predicative" }],
        ["oc", { role: "clause" }],
        ["rs", { role: "clause" }],
      ]),
      chain: "oc",
      particle: "svp",
      markers: ["cp", "pm"],
      noun: "nk",
      coordination: ["cj", "cd"],
      correlate: "re",
    }),
});
