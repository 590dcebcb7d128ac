// What the page says about the corrections: what was just done, and anything that puts them at risk.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Change, reversed, type Topic } from "../edits/edits.ts";
import { isUntouched, relatedEdits } from "./keeping/browser.ts";
import { counted } from "./numbers.ts";
import { act, correct, failure, notice, standing } from "./state/corrections.ts";
import { report } from "./state/report.ts";

const NOTICE_MS = 4000;
const CHANGES_NAMED = 5;

export function Notice() {
  useEffect(() => {
    const timer = setTimeout(() => (notice.value = ""), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice.value]);
  return (
    <div class="notice" role="status">
      {notice.value}
    </div>
  );
}

function Alert({ children, choices = {} }: { children: ComponentChildren; choices?: Record<string, () => void> }) {
  return (
    <div class="alert">
      <p role="alert">{children}</p>
      {Object.entries(choices).map(([name, choose]) => (
        <button type="button" key={name} onClick={choose}>
          {name}
        </button>
      ))}
    </div>
  );
}

function changeInWords([key, before, after]: Change): string {
  const [kind, name, frame] = JSON.parse(key) as Topic;
  const shown = (value: string | null) =>
    kind === "verb" && value ? JSON.parse(value).join(" and ") || "no class" : (value ?? "removed");
  const topic =
    kind === "frame" ? `${name} ${frame}` : kind === "example" || kind === "sense" ? `a sentence of ${name}` : name;
  return `${topic} (${shown(before)} → ${shown(after)})`;
}

function Overwritten({ changes }: { changes: readonly Change[] }) {
  const restore = () => act({ description: "Restored the overwritten corrections", changes: reversed(changes) });
  return (
    <Alert choices={{ "Keep the change": () => act("seen"), "Restore mine": restore }}>
      Another program has changed {counted(changes.length, "correction")} in the tables:{" "}
      {changes.slice(0, CHANGES_NAMED).map(changeInWords).join(", ")}
      {changes.length > CHANGES_NAMED && ", …"}
    </Alert>
  );
}

/** A report that was moved or made again starts without corrections, and offers those that it had. */
function Related() {
  const [offers, setOffers] = useState(relatedEdits);
  if (offers.length === 0) return null;
  const [{ source, edits }, ...others] = offers;
  const copy = () => correct(`Copied the corrections of ${source}`, Object.entries(edits));
  return (
    <Alert
      choices={{ "Copy them here": copy, "No, thanks": () => (others.length > 0 ? setOffers(others) : act("seen")) }}
    >
      This browser has corrections that were made in {source}.
    </Alert>
  );
}

export function Alerts() {
  const { danger, overwritten = [] } = standing.value;
  return (
    <div class="alerts">
      {danger && <Alert>{danger}</Alert>}
      {failure.value && <Alert choices={{ Dismiss: () => (failure.value = "") }}>{failure.value}</Alert>}
      {overwritten.length > 0 && <Overwritten changes={overwritten} />}
      {!report.workbench && isUntouched() && <Related />}
    </div>
  );
}
