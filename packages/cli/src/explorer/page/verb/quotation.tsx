import type { Cited } from "../../edits/corrected-entries.ts";
import { report } from "../state/report.ts";
import { slotInWords } from "../words.ts";

/** A sentence with its verb in bold and the words of its slots underlined. */
export function Quotation({ cited: { text, marks = [] } }: { cited: Cited }) {
  return (
    <q lang={report.lang}>
      {marks.flatMap(({ slot, start, end }, at) => [
        text.slice(marks[at - 1]?.end ?? 0, start),
        slot === "verb" ? (
          <mark key={at}>{text.slice(start, end)}</mark>
        ) : (
          <u key={at} title={slotInWords(slot)}>
            {text.slice(start, end)}
          </u>
        ),
      ])}
      {text.slice(marks.at(-1)?.end ?? 0)}
    </q>
  );
}
