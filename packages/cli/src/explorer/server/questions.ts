// Each question of the page is one call of a library function, and the same options make the command that it shows.
import { join } from "node:path";
import type { Study, StudyOptions } from "@verbclass/core";
import { alternations, alternationsCommand } from "../../commands/alternations.ts";
import { concordance, concordanceCommand } from "../../commands/concordance.ts";
import { lexicon, lexiconCommand } from "../../commands/lexicon.ts";
import { senses, sensesCommand } from "../../commands/senses.ts";
import { sketch, sketchCommand } from "../../commands/sketch.ts";
import type { Command } from "../../terminal/command.ts";
import { type Answer, type Line, MOST_LINES, type Question, type Results } from "../answers.ts";
import { commandLineOf } from "../command-line.ts";
import { editsOf } from "../edits/edits.ts";
import type { EditsFolder } from "../edits/folder.ts";
import { NEAREST } from "../neighbours.ts";

export type Questions = { [Name in keyof Results]: (question: Question) => Promise<Answer<Name>> };

export interface Asked {
  study: Study;
  /** The options with which the study was opened. */
  options: StudyOptions;
  /** The path of the store. */
  store: string;
  folder: EditsFolder;
}

export function questionsTo({ study, options: common, store, folder }: Asked): Questions {
  /** A question's subcorpus lies within the one that is served. */
  const within = (where: string | undefined) => (where ? { where: [common.where ?? [], where].flat() } : {});
  // The options come twice, so that they both stand first and prevail.
  const line = (command: Command, options: object, ...verb: string[]) =>
    commandLineOf(command, [...verb, store], { ...options, ...common, ...options });
  /** The table of labelled uses, if it says anything about the verb. */
  async function labelsOf(verb: string) {
    const isLabelled = editsOf(await folder.edits(), "sense").some(({ topic }) => topic[1] === verb);
    return isLabelled ? { labelled: join(folder.path, "senses.tsv") } : {};
  }
  return {
    async sketch({ verb, where }) {
      // Nearest verbs within a subcorpus would need vectors of its own.
      const options = { top: where ? 0 : NEAREST, ...within(where) };
      return { result: await sketch(verb, study, options), command: line(sketchCommand, options, verb) };
    },
    async lexicon({ verb, where }) {
      const options = { verb, ...within(where) };
      return {
        result: (await lexicon(study, options)).entries,
        command: line(lexiconCommand, { ...options, edits: folder.path }),
      };
    },
    async senses({ verb, where }) {
      const options = { verb, ...(await labelsOf(verb)), ...within(where) };
      return { result: await senses(study, options), command: line(sensesCommand, options) };
    },
    async alternations({ verb, where }) {
      const options = { verb, ...within(where) };
      return { result: await alternations(study, options), command: line(alternationsCommand, options) };
    },
    async concordance({ where, sample = MOST_LINES, ...conditions }) {
      const options = {
        ...conditions,
        sample,
        ...(conditions.sense && (await labelsOf(conditions.verb))),
        ...within(where),
      };
      const lines: Line[] = [];
      const search = concordance(study, options as Parameters<typeof concordance>[1]);
      for (let step = await search.next(); ; step = await search.next()) {
        if (step.done) return { result: { lines, matches: step.value }, command: line(concordanceCommand, options) };
        lines.push(...step.value);
      }
    },
  };
}
