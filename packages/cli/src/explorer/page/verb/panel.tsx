import { useEffect, useRef, useState } from "preact/hooks";
import type { Evidence } from "../../contents.ts";
import { VERB_COLOURS } from "../controls/figure.tsx";
import { matchingVerbs, verbSuggestions } from "../controls/matching.ts";
import { Picker } from "../controls/picker.tsx";
import { VerbButton } from "../controls/verb-button.tsx";
import { counted, percent } from "../numbers.ts";
import { compareWith, otherVerb, showClass, showVerb } from "../state/address.ts";
import { classes, classesOf, mainClassOf, titleOf } from "../state/classes.ts";
import { removeFromClass } from "../state/editing.ts";
import { evidenceOf, lemma, report } from "../state/report.ts";
import { Charts } from "./charts.tsx";
import { MoveField } from "./move.tsx";
import { Sentences } from "./sentences.tsx";

function Heading({ verb, side, close }: { verb: number; side: number; close(): void }) {
  const { frequency, confidence, classes: found } = report.verbs[verb];
  const own = classesOf(verb).length > 0 ? classesOf(verb).map((id) => classes.value.get(id)!) : [mainClassOf(verb)];
  const gold = report.gold?.classes.filter(([, verbs]) => verbs.includes(lemma(verb))).map(([name]) => name) ?? [];
  const facts = [
    frequency !== undefined && counted(frequency, "occurrence"),
    confidence !== undefined && found[0] === classesOf(verb)[0] && `confidence ${percent(confidence)}`,
    gold.length > 0 && `gold: ${gold.join(", ")}`,
  ];
  return (
    <div class="verb-heading">
      <h2 lang={report.lang} style={{ color: VERB_COLOURS[side] }}>
        {lemma(verb)}
      </h2>
      <span class="quiet">{facts.filter(Boolean).join(" · ")}</span>
      <button type="button" class="close" aria-label={`Close ${lemma(verb)}`} onClick={close}>
        ✕
      </button>
      {own.map((one, at) => (
        <p key={one.id}>
          <span class="quiet">{at === 0 ? "in " : "also in "}</span>
          <button type="button" class="link" onClick={() => showClass(one.id)}>
            {titleOf(one)}
          </button>
          {own.length > 1 && (
            <button
              type="button"
              class="remove"
              aria-label={`Remove from ${titleOf(one)}`}
              onClick={() => removeFromClass(verb, one)}
            >
              remove
            </button>
          )}
        </p>
      ))}
    </div>
  );
}

function Nearest({ verb, evidence }: { verb: number; evidence: Evidence }) {
  return (
    <p class="members nearest">
      {evidence.nearest.map(([other, similarity]) => (
        <VerbButton
          key={other}
          verb={other}
          class={mainClassOf(other) === mainClassOf(verb) ? "verb fellow" : "verb"}
          title={`similarity ${similarity}, in ${titleOf(mainClassOf(other))}`}
        />
      ))}
    </p>
  );
}

function Details({ verbs, evidence }: { verbs: readonly number[]; evidence: readonly Evidence[] }) {
  return (
    <>
      {evidence.some(({ nearest }) => nearest.length > 0) && (
        <section aria-label="Nearest verbs">
          <h3>
            Nearest verbs <span class="quiet">bold in the same class</span>
          </h3>
          <div class="sides">
            {verbs.map((verb, side) => (
              <Nearest key={verb} verb={verb} evidence={evidence[side]} />
            ))}
          </div>
        </section>
      )}
      <Charts evidence={evidence} />
      {evidence.some(({ sentences }) => sentences.length > 0) && (
        <section aria-label="Sentences">
          <h3>Sentences</h3>
          <div class="sides">
            {verbs.map((verb, side) => (
              <Sentences key={verb} evidence={evidence[side]} />
            ))}
          </div>
        </section>
      )}
    </>
  );
}

/** The open verb, and any verb beside it. */
export function VerbPanel({ verb: wanted }: { verb: number }) {
  const other = otherVerb.value;
  const body = useRef<HTMLDivElement>(null);
  const [loaded, setLoaded] = useState<{ verbs: number[]; evidence: Evidence[] }>();
  const verbs = other === undefined ? [wanted] : [wanted, other];
  useEffect(() => {
    let current = true;
    Promise.all(verbs.map(evidenceOf)).then((found) => {
      if (!current) return;
      setLoaded({ verbs, evidence: found.filter((evidence) => evidence !== undefined) });
      body.current?.scrollTo(0, 0);
    });
    return () => {
      current = false;
    };
  }, [wanted, other]);
  const nearest = (loaded?.verbs[0] === wanted && loaded.evidence[0]?.nearest.map(([near]) => near)) || [];
  const comparable = (query: string) =>
    (query.trim() ? matchingVerbs(query) : nearest).filter((near) => near !== wanted);
  return (
    <aside
      class={verbs.length > 1 ? "pair" : undefined}
      aria-label="Verb"
      aria-busy={`${loaded?.verbs}` !== `${verbs}`}
    >
      <div class="top">
        <div class="sides">
          {verbs.map((verb, side) => (
            <Heading key={side} verb={verb} side={side} close={() => showVerb(verbs[1 - side])} />
          ))}
        </div>
        <div class="fields">
          <MoveField verb={wanted} nearest={nearest} />
          <Picker
            id="compare"
            label="Compare with …"
            shortcut="c"
            suggest={(query) => verbSuggestions(comparable(query), compareWith)}
          />
        </div>
      </div>
      <div class="scrolling" ref={body}>
        {loaded && <Details {...loaded} />}
        {loaded?.evidence.length === 0 && (
          <p class="quiet">
            This report was made from classes alone. For frames, fillers and sentences, name their counts as well:{" "}
            <code>verbclass report CLASSES COUNTS</code>
          </p>
        )}
      </div>
    </aside>
  );
}
