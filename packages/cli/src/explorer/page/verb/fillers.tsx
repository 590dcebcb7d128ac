import { Fragment } from "preact";
import { type Query, SentencesLink } from "../ask/sentences-link.tsx";
import { report } from "../state/report.ts";
import { slotInWords } from "../words.ts";

/** Words, each a link to the sentences of `query` in which it fills the slot, or any slot. */
export function FillerLinks({ words, slot, query }: { words: readonly string[]; slot?: string; query: Query }) {
  return (
    <span class="words" lang={report.lang}>
      {words.map((word, at) => (
        <Fragment key={word}>
          {at > 0 && ", "}
          <SentencesLink query={{ ...query, filler: slot ? `${slot}=${word}` : word }}>{word}</SentencesLink>
        </Fragment>
      ))}
    </span>
  );
}

/** The typical words of each slot. */
export function Fillers({
  fillers = {},
  query,
}: {
  fillers: Record<string, readonly string[]> | undefined;
  query: Query;
}) {
  return (
    <dl class="fillers">
      {Object.entries(fillers).map(([slot, words]) => (
        <Fragment key={slot}>
          <dt>{slotInWords(slot)}</dt>
          <dd>
            <FillerLinks words={words} slot={slot} query={query} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
