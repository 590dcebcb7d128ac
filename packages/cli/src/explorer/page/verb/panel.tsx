import type { Side } from "../../answers.ts";
import { VERB_COLOURS } from "../controls/figure.tsx";
import { matchingVerbs, verbSuggestions } from "../controls/matching.ts";
import { Picker, type Suggestion } from "../controls/picker.tsx";
import { counted, percent } from "../numbers.ts";
import { compareWith, go, otherVerb, parameter, showClass, showVerb } from "../state/address.ts";
import { classes, classesOf, UNASSIGNED } from "../state/classes.ts";
import { moveVerb } from "../state/editing.ts";
import { lemma, nearestTo, placeOf, report } from "../state/report.ts";
import { AlternationsTab } from "./alternations.tsx";
import { Embedded } from "./embedded.tsx";
import { EntryTab } from "./entry.tsx";
import { MoveField } from "./move.tsx";
import { SensesTab } from "./senses.tsx";
import { SketchTab } from "./sketch.tsx";

const TABS = [
  { id: "sketch", title: "Sketch", Tab: SketchTab },
  { id: "entry", title: "Entry", Tab: EntryTab },
  { id: "senses", title: "Senses", Tab: SensesTab },
  { id: "alternations", title: "Alternations", Tab: AlternationsTab },
];

const SUBCORPORA_SUGGESTED = 8;

/** `sheet` is set while the panel fills a narrow screen. */
const [tab, where, versus, sheet] = ["tab", "where", "versus", "sheet"].map(parameter);

function Heading({ side, at, close }: { side: Side; at: number; close(): void }) {
  const verb = placeOf(side.verb)!;
  const { frequency, confidence, classes: found } = report.verbs[verb];
  const own = classesOf(verb).map((id) => classes.value.get(id)!);
  const gold = report.gold?.classes.filter(([, verbs]) => verbs.includes(side.verb)).map(([name]) => name) ?? [];
  const facts = [
    side.where ?? (versus.value && "whole corpus"),
    frequency !== undefined && !report.workbench && counted(frequency, "occurrence"),
    confidence !== undefined && !versus.value && found[0] === classesOf(verb)[0] && `confidence ${percent(confidence)}`,
    gold.length > 0 && `gold: ${gold.join(", ")}`,
  ];
  return (
    <div class="verb-heading">
      <h2 lang={report.lang} style={{ color: VERB_COLOURS[at] }}>
        {side.verb}
      </h2>
      <span class="quiet">{facts.filter(Boolean).join(" · ")}</span>
      <button type="button" class="close" aria-label={`Close ${side.verb}`} onClick={close}>
        ✕
      </button>
      {own.length === 0 && <p class="quiet">in no class</p>}
      {own.map((one, place) => (
        <p key={one.id}>
          <span class="quiet">{place === 0 ? "in " : "also in "}</span>
          <button type="button" class="link" onClick={() => showClass(one.id)}>
            {one.title}
          </button>
          {own.length > 1 && (
            <button
              type="button"
              class="remove"
              aria-label={`Remove from ${one.title}`}
              onClick={() => moveVerb(verb, one.id, classes.value.get(UNASSIGNED)!)}
            >
              remove
            </button>
          )}
        </p>
      ))}
    </div>
  );
}

/** The store's subcorpora that fit the query. A condition can also be typed in full. */
function subcorpusSuggestions(query: string, choose: (where: string) => void): Suggestion[] {
  const typed = query.trim();
  const known = report.workbench?.subcorpora.filter((one) => one.toLowerCase().includes(typed.toLowerCase())) ?? [];
  return [...new Set([...(report.workbench && /.=./.test(typed) ? [typed] : []), ...known])]
    .slice(0, SUBCORPORA_SUGGESTED)
    .map((text) => ({ text, detail: "subcorpus", choose: () => choose(text) }));
}

function Fields({ verb }: { verb: number }) {
  function comparable(query: string): Suggestion[] {
    const verbs = (query.trim() ? matchingVerbs(query) : nearestTo(verb)).filter((other) => other !== verb);
    const subcorpora = subcorpusSuggestions(query, (chosen) => go({ versus: chosen, with: undefined }));
    return [...verbSuggestions(verbs, compareWith), ...subcorpora.slice(0, query.trim() ? undefined : 3)];
  }
  const whole = { text: "Whole corpus", detail: "", choose: () => go({ where: undefined }) };
  const parts = (query: string) => [
    ...(where.value && !query ? [whole] : []),
    ...subcorpusSuggestions(query, (chosen) => go({ where: chosen })),
  ];
  return (
    <div class="fields">
      <MoveField verb={verb} />
      <Picker id="compare" label="Compare with …" shortcut="c" suggest={comparable} />
      {report.workbench && <Picker id="where" label={where.value ?? "Subcorpus …"} suggest={parts} />}
    </div>
  );
}

/** The open verb, and beside it another verb or the same one in another subcorpus. */
export function VerbPanel({ verb }: { verb: number }) {
  const other = otherVerb.value;
  const sides: Side[] = [{ verb: lemma(verb), where: where.value }];
  if (other !== undefined) sides.push({ verb: lemma(other), where: where.value });
  else if (versus.value) sides.push({ verb: lemma(verb), where: versus.value });
  function close(at: number): void {
    const left = sides[1 - at];
    if (left) go({ verb: left.verb, where: left.where, with: undefined, versus: undefined });
    else showVerb(undefined);
  }
  const current = TABS.find(({ id }) => id === tab.value) ?? TABS[0];
  return (
    <aside class={`${sides.length > 1 ? "pair" : ""} ${sheet.value ? "full" : ""}`} aria-label="Verb">
      <button
        type="button"
        class="grip"
        onClick={() => go({ sheet: sheet.value ? undefined : "full" }, "replaceState")}
      >
        {sheet.value ? "▾ Show the view too" : "▴ Enlarge"}
      </button>
      <div class="top">
        <div class="sides">
          {sides.map((side, at) => (
            <Heading key={at} side={side} at={at} close={() => close(at)} />
          ))}
        </div>
        <Fields verb={verb} />
      </div>
      {report.workbench && (
        <nav aria-label="About the verb">
          {TABS.map(({ id, title }) => (
            <button type="button" key={id} aria-current={id === current.id} onClick={() => go({ tab: id })}>
              {title}
            </button>
          ))}
        </nav>
      )}
      {report.workbench ? <current.Tab sides={sides} /> : <Embedded verbs={sides.map((side) => placeOf(side.verb)!)} />}
    </aside>
  );
}
