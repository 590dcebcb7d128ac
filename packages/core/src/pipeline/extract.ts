import { type Clause, detach, type Provenance } from "../records/clause.ts";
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
        const { file, line, ordinal = 1, hash } = clause.sentence;
        const same =
          sentence?.line === line &&
          sentence.hash === hash &&
          sentence.file === file &&
          (sentence.ordinal ?? 1) === ordinal;
        if (!sentence || !same) sentence = detach(clause.sentence);
        batch.push({ ...clause, sentence });
      },
      flush: () => batch.splice(0),
    };
  },
});
