import { defineCounter } from "@verbclass/core";

export const auxiliariesCounter = defineCounter({
  name: "auxiliaries",
  summary: "The auxiliaries and modals of each clause, within its voice; `-` stands for none",
  create:
    () =>
    ({ auxiliaries, voice, construction }, tally) => {
      if (construction === "attributive") return;
      if (auxiliaries.length === 0) tally.add("-", voice);
      for (const auxiliary of auxiliaries) tally.add(auxiliary, voice);
    },
});
