import { type Clause, detach, isSameSentence, type Provenance } from "../records/clause.ts";
import { defineClauseJob } from "./clause-job.ts";

/** Gathers each block's clauses in a batch. The clauses of one sentence share their `sentence`. */
export const collectClausesJob = defineClauseJob({
  name: "collect-clauses",
  summary: "Gathers the clauses of a corpus in batches",
  start(_: undefined) {
    const batch: Clause[] = [];
    let sentence: Provenance | undefined;
    return {
      take(clause) {
        if (!sentence || !isSameSentence(sentence, clause.sentence)) sentence = detach(clause.sentence);
        batch.push({ ...clause, sentence });
      },
      flush: () => batch.splice(0),
    };
  },
});
