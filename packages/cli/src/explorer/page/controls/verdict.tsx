import { VERDICTS } from "../../edits/edits.ts";
import { correct, edits } from "../state/corrections.ts";

const LOOKS = { accepted: ["✓", "Accept"], rejected: ["✕", "Reject"] } as const;

/**
 * Buttons that accept or reject something. The same verdict again takes it back.
 * @param topic The key of the correction.
 * @param what What is judged, in words.
 */
export function VerdictButtons({ topic, what }: { topic: string; what: string }) {
  return (
    <span class="judge verdict">
      {VERDICTS.map((verdict) => {
        const [[sign, name], isGiven] = [LOOKS[verdict], edits.value[topic] === verdict];
        const give = () =>
          correct(`${isGiven ? "Took back the verdict on" : `${name}ed`} ${what}`, [
            [topic, isGiven ? undefined : verdict],
          ]);
        return (
          <button
            type="button"
            key={verdict}
            aria-label={`${name} ${what}`}
            title={name}
            aria-pressed={isGiven}
            onClick={give}
          >
            {sign}
          </button>
        );
      })}
    </span>
  );
}
