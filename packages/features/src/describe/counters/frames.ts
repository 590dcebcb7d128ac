import { defineCounter, noted } from "@verbclass/core";

export const framesCounter = defineCounter({
  name: "frames",
  summary: "Each clause's likeliest frame",
  create: () => (clause, tally) => {
    if (clause.frames[0] !== undefined) tally.add(clause.frames[0], noted("", clause, undefined, clause.perfect));
  },
  settle: (context, { frame }) => (frame === "" ? undefined : { context, feature: frame }),
});
