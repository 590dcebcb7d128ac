import { spacedTokens } from "@verbclass/core/io/running-text";
import { frameOf, frameParts } from "@verbclass/features/grammar/frame";
import { CONDITIONS, type Line, MOST_LINES, type Question, type Results } from "../../answers.ts";
import { exampleKey } from "../../edits/corrected-entries.ts";
import { Answered } from "../ask/answered.tsx";
import { SenseField, SenseNames } from "../controls/sense-field.tsx";
import { VerdictButtons } from "../controls/verdict.tsx";
import { counted, number } from "../numbers.ts";
import { go, openVerb, parameter } from "../state/address.ts";
import { lemma, report } from "../state/report.ts";
import { frameInWords } from "../words.ts";

const SAMPLES = [100, 300, MOST_LINES];

/** Until a link or a field has set a verb, the view follows the open one and its subcorpus. */
const where = parameter("where");
const [of, within, sample, seed, layout, tab] = ["of", "in", "sample", "seed", "layout", "tab"].map(parameter);
const conditions = new Map(CONDITIONS.map((name) => [name, parameter(name)]));

/** These conditions always have a field, with an example in it. The others are shown when a link has set them. */
const EXAMPLES: Partial<Record<string, string>> = { frame: "na", preposition: "auf", filler: "a lemma" };

interface ConditionProps {
  name: string;
  label?: string;
  value: string | undefined;
  of: Question;
}

function Condition({ name, label = name, value, of }: ConditionProps) {
  if (value === undefined && !EXAMPLES[name]) return null;
  const change = (typed: string) =>
    go({ of: of.verb, in: of.where, [name]: typed.trim() || undefined, seed: undefined });
  return (
    <label class="quiet">
      {label}{" "}
      <input
        key={value}
        defaultValue={value}
        size={Math.max(6, (value?.length ?? 0) + 1)}
        placeholder="any"
        title={EXAMPLES[name] && `For example ${EXAMPLES[name]}`}
        autocapitalize="none"
        onChange={({ currentTarget }) => change(currentTarget.value)}
      />
    </label>
  );
}

function Sentence({ line, question }: { line: Line; question: Question }) {
  const { left, form, right, particleToken, sentence } = line;
  const before = left ? left.split(" ") : [];
  const tokens = spacedTokens([...before, form, ...(right ? right.split(" ") : [])]);
  const words = tokens.map((token, at) =>
    at === before.length || at + 1 === particleToken ? <mark key={at}>{token}</mark> : token,
  );
  // A frame may be typed in words, but an entry can only name it in the notation, and with its prepositions.
  const parts = frameParts(question.frame ?? "");
  const row = parts &&
    !parts.includes("p") && { verb: question.verb, frame: frameOf(parts), expression: question.expression ?? "" };
  return (
    <div class="line">
      <q lang={report.lang} title={`${tokens.join("")}\n${sentence}`}>
        <span class="left">
          <span>{words.slice(0, before.length)}</span>
        </span>
        <span class="right">{words.slice(before.length)}</span>
      </q>
      <small class="quiet">{sentence}</small>
      <span class="code" title={frameInWords(line.frame)}>
        {line.frame}
      </span>
      {(question.sense || tab.value === "senses") && (
        <SenseField
          verb={question.verb}
          use={{ ...line, text: [left, form, right].filter(Boolean).join(" ") }}
          found={line.sense}
        />
      )}
      {row && <VerdictButtons topic={exampleKey(row, tokens.join(""))} what="an example" />}
    </div>
  );
}

function Lines({ result: { lines, matches }, question }: { result: Results["concordance"]; question: Question }) {
  const words = frameInWords(question.frame ?? "");
  return (
    <>
      <p class="summary">
        <b>{counted(matches, "clause")}</b> of <i lang={report.lang}>{question.verb}</i>
        {words && ` with ${words}`}
        {question.sense && ` in the sense “${question.sense}”`}
        {lines.length < matches && (
          <span class="quiet">
            {" · "}
            {number(lines.length)} drawn at random {/* Another seed would also give other senses. */}
            {!question.sense && (
              <button type="button" class="link" onClick={() => go({ seed: String((question.seed ?? 1) + 1) })}>
                Draw others
              </button>
            )}
          </span>
        )}
      </p>
      {lines.map((line, at) => (
        <Sentence key={at} line={line} question={question} />
      ))}
    </>
  );
}

export function ConcordanceView() {
  const verb = of.value ?? (openVerb.value === undefined ? undefined : lemma(openVerb.value));
  if (verb === undefined)
    return <p class="empty quiet">Search for a verb, and click any of its counts to read the sentences behind it.</p>;
  const question: Question = {
    verb,
    where: within.value ?? (of.value ? undefined : where.value),
    ...Object.fromEntries([...conditions].map(([name, { value }]) => [name, value])),
    sample: SAMPLES.find((size) => String(size) === sample.value) ?? SAMPLES[0],
    seed: Number(seed.value) || undefined,
  };
  return (
    <>
      <div class="toolbar conditions">
        {[...conditions].map(
          ([name, { value }]) => name !== "voice" && <Condition key={name} name={name} value={value} of={question} />,
        )}
        <Condition name="in" label="subcorpus" value={question.where} of={question} />
        <select
          aria-label="Voice"
          value={question.voice ?? ""}
          onChange={(event) => go({ voice: event.currentTarget.value || undefined })}
        >
          <option value="">any voice</option>
          <option>active</option>
          <option>passive</option>
        </select>
        <select
          aria-label="Lines"
          value={question.sample}
          onChange={(event) => go({ sample: event.currentTarget.value })}
        >
          {SAMPLES.map((size) => (
            <option key={size} value={size}>
              {counted(size, "line")}
            </option>
          ))}
        </select>
        <label class="quiet wide-only">
          <input
            type="checkbox"
            checked={layout.value === "whole"}
            onChange={() => go({ layout: layout.value ? undefined : "whole" })}
          />{" "}
          whole sentences
        </label>
      </div>
      <SenseNames verb={verb} />
      <div class={`concordance ${layout.value === "whole" ? "" : "centred"}`}>
        <Answered name="concordance" questions={[question]}>
          {([result], [asked]) => <Lines result={result} question={asked} />}
        </Answered>
      </div>
    </>
  );
}
