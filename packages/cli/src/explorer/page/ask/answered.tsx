import type { ComponentChildren } from "preact";
import type { Answer, Question, Results } from "../../answers.ts";
import { Command } from "../controls/command.tsx";
import { Scrolling } from "../controls/scrolling.tsx";
import { ask } from "../keeping/server.ts";
import { useAnswers } from "./use-answers.ts";

interface AnsweredProps<Name extends keyof Results> {
  name: Name;
  questions: readonly Question[];
  /** The questions are asked again when this changes. */
  version?: string;
  children(results: Results[Name][], questions: readonly Question[]): ComponentChildren;
}

/** Asks the server, and shows its answers above the commands that give the same. */
export function Answered<Name extends keyof Results>({ name, questions, version, children }: AnsweredProps<Name>) {
  const { busy, requests = [], arrivals } = useAnswers(questions, (one) => ask<Answer<Name>>(name, one), version);
  const answers = arrivals?.flatMap((arrival) => ("value" in arrival ? arrival.value : [])) ?? [];
  const errors = arrivals?.flatMap((arrival) => ("error" in arrival ? arrival.error : [])) ?? [];
  const waiting = questions.some(({ where }) => where)
    ? "A subcorpus is counted when it is first asked for …"
    : "Looking it up …";
  return (
    <div class="answered" aria-busy={busy} data-waiting={waiting}>
      {arrivals && (
        <Scrolling name={`${name} ${JSON.stringify(requests)}`}>
          {errors.length > 0 ? (
            <p role="alert">{errors[0]}</p>
          ) : (
            children(
              answers.map(({ result }) => result),
              requests,
            )
          )}
        </Scrolling>
      )}
      {answers.map(({ command }, side) => (
        <Command key={side} line={command} />
      ))}
    </div>
  );
}
