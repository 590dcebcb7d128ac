import { signal, useComputed } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { JUDGEMENTS } from "../../contents.ts";
import { isNumbered } from "../../edits/corrected-classes.ts";
import { VerbButton } from "../controls/verb-button.tsx";
import { counted, percent } from "../numbers.ts";
import { isTyping } from "../shortcuts.ts";
import { openVerb, otherVerb } from "../state/address.ts";
import { classes, UNASSIGNED, type VerbClass } from "../state/classes.ts";
import { judgeClass, moveVerb } from "../state/editing.ts";
import { report } from "../state/report.ts";
import { featuresInWords } from "../words.ts";
import { Candidates } from "./candidates.tsx";
import { ClassName } from "./class-name.tsx";

const SCALE = Object.values(JUDGEMENTS);
const SIGNS = ["✓", "~", "✕"];

/** Tab stops in this row alone, so that it takes few presses to get past the list. */
const currentClass = signal(report.classes[0]?.id);

let dragged: { verb: number; from: string } | undefined;

/** Where an arrow key leads from within a row. */
function neighbour(row: Element, key: string): Element | null | undefined {
  if (key === "ArrowDown") return row.nextElementSibling;
  if (key === "ArrowUp") return row.previousElementSibling;
  const verbs = [...row.querySelectorAll(".verb")];
  const at = verbs.indexOf(document.activeElement!);
  if (key === "ArrowRight") return verbs[at + 1];
  return key === "ArrowLeft" ? verbs[at - 1] : undefined;
}

function Member({ verb, id, open, tabStop }: { verb: number; id: string; open: boolean; tabStop: boolean }) {
  const { classes: found, frequency, confidence } = report.verbs[verb];
  const role = (found[0] ?? UNASSIGNED) === id ? "main" : found.includes(id) ? "further" : "moved";
  const facts = [
    frequency !== undefined && counted(frequency, "occurrence"),
    {
      main: confidence !== undefined && `confidence ${percent(confidence)}`,
      further: "a further class",
      moved: "moved here",
    }[role],
  ];
  return (
    <VerbButton
      verb={verb}
      from={id}
      class={`verb ${role}`}
      title={facts.filter(Boolean).join(", ")}
      style={
        role === "main" && confidence !== undefined
          ? { "--confidence": `${100 * confidence}%`, "--track": "var(--line)" }
          : undefined
      }
      aria-current={open}
      tabIndex={tabStop ? 0 : -1}
      draggable
      onDragStart={(event) => {
        dragged = { verb, from: id };
        event.dataTransfer?.setData("text/plain", report.verbs[verb].verb);
      }}
      onDragEnd={() => (dragged = undefined)}
    />
  );
}

/** What holds the class together. */
function Features({ features }: { features: readonly string[] }) {
  return (
    <p class="features">
      {featuresInWords(features).map(([kind, words]) => (
        <span key={kind}>
          {kind}: {kind === "frames" ? words.join("; ") : <i lang={report.lang}>{words.join(", ")}</i>}
        </span>
      ))}
    </p>
  );
}

function Judge({ one, tabIndex }: { one: VerbClass; tabIndex: number }) {
  return (
    <div class="judge">
      {SCALE.map((judgement, at) => (
        <button
          type="button"
          key={judgement}
          tabIndex={tabIndex}
          aria-label={judgement}
          aria-pressed={one.judgement === judgement}
          title={`${judgement} (${at + 1})`}
          onClick={() => judgeClass(one, judgement)}
        >
          {SIGNS[at]}
        </button>
      ))}
    </div>
  );
}

export function ClassRow({ one }: { one: VerbClass }) {
  const { id, members, features, coherence, altered } = one;
  const row = useRef<HTMLElement>(null);
  const [renaming, setRenaming] = useState(false);
  const [target, setTarget] = useState(false);
  const own = (verb: number | undefined) => (classes.value.get(id)?.members.includes(verb ?? -1) ? verb : undefined);
  const open = [useComputed(() => own(openVerb.value)).value, useComputed(() => own(otherVerb.value)).value];
  const tabIndex = useComputed(() => (currentClass.value === id ? 0 : -1)).value;

  // The focus stays in the row when its verb moves away.
  const hadFocus = row.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) row.current!.focus({ preventScroll: true });
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (isTyping(event)) return;
    const next = neighbour(row.current!, event.key);
    const judgement = SCALE[Number(event.key) - 1];
    if (next instanceof HTMLElement) next.focus();
    else if (id === UNASSIGNED) return;
    else if (judgement) judgeClass(one, judgement);
    else if (event.key === "r") setRenaming(true);
    else return;
    event.preventDefault();
  }

  const facts = [
    isNumbered(id) && `No. ${id}`,
    counted(members.length, "verb"),
    coherence !== undefined && !altered && `coherence ${coherence.toFixed(2)}`,
    altered && "corrected",
  ];
  return (
    <article
      ref={row}
      data-class={id}
      class={target ? "target" : undefined}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onFocusIn={() => (currentClass.value = id)}
      onDragOver={(event) => {
        if (!dragged) return;
        event.preventDefault();
        setTarget(true);
      }}
      onDragLeave={() => setTarget(false)}
      onDrop={(event) => {
        event.preventDefault();
        setTarget(false);
        if (dragged) moveVerb(dragged.verb, dragged.from, one);
        dragged = undefined;
      }}
    >
      <div>
        <ClassName one={one} tabIndex={tabIndex} renaming={renaming} setRenaming={setRenaming} />
        <p class="quiet">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <div>
        <p class="members">
          {members.map((verb) => (
            <Member
              key={verb}
              verb={verb}
              id={id}
              open={open.includes(verb)}
              tabStop={tabIndex === 0 && verb === (open[0] ?? members[0])}
            />
          ))}
        </p>
        <Features features={features} />
        {id !== UNASSIGNED && <Candidates one={one} tabIndex={tabIndex} />}
      </div>
      {id !== UNASSIGNED && <Judge one={one} tabIndex={tabIndex} />}
    </article>
  );
}
