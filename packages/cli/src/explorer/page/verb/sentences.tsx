import type { Evidence } from "../../contents.ts";
import { counted, percent } from "../numbers.ts";
import { report } from "../state/report.ts";
import { frameInWords } from "../words.ts";
import { sharesOf } from "./bars.tsx";

const FRAMES_SHOWN = 6;

export function Sentences({ evidence: { sentences, frames } }: { evidence: Evidence }) {
  const shares = sharesOf(frames);
  const groups = sentences.map(([frame, examples]) => (
    <div class="frame" key={frame}>
      <h4>
        {frameInWords(frame)} <span class="code">{frame}</span>
        {shares.has(frame) && <span class="quiet">{percent(shares.get(frame)!)}</span>}
      </h4>
      {examples.map(({ pieces, mark, id }, at) => (
        <p key={at}>
          <q lang={report.lang}>
            {pieces.map((piece, place) => (place % 2 ? <mark key={place}>{piece}</mark> : piece))}
          </q>{" "}
          <small class="quiet">{[mark, id].filter(Boolean).join(" · ")}</small>
        </p>
      ))}
    </div>
  ));
  return (
    <div>
      {groups.slice(0, FRAMES_SHOWN)}
      {groups.length > FRAMES_SHOWN && (
        <details>
          <summary>{counted(groups.length - FRAMES_SHOWN, "rarer frame")}</summary>
          {groups.slice(FRAMES_SHOWN)}
        </details>
      )}
    </div>
  );
}
