import type { Side } from "../../answers.ts";
import { correctedRows, type EntryRow, exampleKey, frameKey } from "../../edits/corrected-entries.ts";
import { Answered } from "../ask/answered.tsx";
import { SentencesLink } from "../ask/sentences-link.tsx";
import { VerdictButtons } from "../controls/verdict.tsx";
import { counted, percent } from "../numbers.ts";
import { edits } from "../state/corrections.ts";
import { report } from "../state/report.ts";
import { frameInWords, slotInWords } from "../words.ts";
import { Fillers } from "./fillers.tsx";
import { Quotation } from "./quotation.tsx";

const ROLES = new Map(
  Object.entries({ object: "prepositional object", direction: "any direction", place: "any place" }),
);

function Row({ row, side }: { row: EntryRow; side: Side }) {
  const {
    verb,
    frame,
    expression,
    role,
    count,
    share,
    confidence,
    optional = [],
    fillers,
    examples = [],
    verdict,
  } = row;
  const query = { ...side, frame, expression: expression || undefined };
  const facts = [
    share !== undefined && percent(share),
    role
      ?.split(",")
      .map((one) => ROLES.get(one) ?? one)
      .join(", "),
    optional.length > 0 && `optional: ${optional.map(slotInWords).join(", ")}`,
    confidence !== undefined && `confidence ${percent(confidence)}`,
    count === undefined && "kept by your verdict",
  ].filter(Boolean);
  return (
    <section class={`frame row ${verdict ?? ""}`} aria-label={expression || frame}>
      <div class="judged">
        <div>
          <h4>
            {expression ? <i lang={report.lang}>{expression}</i> : frameInWords(frame)}{" "}
            <span class="code">{frame}</span>
          </h4>
          <span class="quiet">
            <SentencesLink query={query}>{count === undefined ? "sentences" : counted(count, "clause")}</SentencesLink>{" "}
            · {facts.join(" · ")}
          </span>
        </div>
        <VerdictButtons topic={frameKey(row)} what={`${verb} ${expression || frame}`} />
      </div>
      {verdict !== "rejected" && <Fillers fillers={fillers} query={query} />}
      {verdict !== "rejected" &&
        examples.map((example) => (
          <div class={`judged example ${example.verdict ?? ""}`} key={example.text}>
            <p>
              <Quotation cited={example} /> <small class="quiet">{example.id}</small>
            </p>
            <VerdictButtons topic={exampleKey(row, example.text)} what="an example" />
          </div>
        ))}
    </section>
  );
}

function Entry({ given, side }: { given: readonly EntryRow[]; side: Side }) {
  const rows = correctedRows(given, edits.value, (verb) => verb === side.verb);
  return (
    <div>
      {rows.map((row) => (
        <Row key={frameKey(row)} row={row} side={side} />
      ))}
      <p class="quiet">
        {rows.length === 0 && "The corpus gives this verb no frame. "}To add a frame or an example, look for the frame
        among the <SentencesLink query={side}>sentences</SentencesLink> and accept one of them.
      </p>
    </div>
  );
}

export function EntryTab({ sides }: { sides: readonly Side[] }) {
  return (
    <Answered name="lexicon" questions={sides}>
      {(entries, asked) => (
        <div class="sides">
          {entries.map((given, at) => (
            <Entry key={at} given={given} side={asked[at]} />
          ))}
        </div>
      )}
    </Answered>
  );
}
