import { Alerts, Notice } from "./alerts.tsx";
import { Command } from "./controls/command.tsx";
import { Search } from "./controls/search.tsx";
import { downloadTable } from "./download.ts";
import { counted } from "./numbers.ts";
import { go, openVerb, view } from "./state/address.ts";
import { correctionCount, filledClasses } from "./state/classes.ts";
import { act, pending, standing } from "./state/corrections.ts";
import { report } from "./state/report.ts";
import { VerbPanel } from "./verb/panel.tsx";
import { AboutView } from "./views/about.tsx";
import { ClassesView } from "./views/classes.tsx";
import { ConcordanceView } from "./views/concordance.tsx";
import { DendrogramView } from "./views/dendrogram.tsx";
import { GoldView } from "./views/gold.tsx";
import { MapView } from "./views/map.tsx";

const VIEWS = [
  { id: "classes", title: "Classes", View: undefined, shown: true },
  { id: "sentences", title: "Sentences", View: ConcordanceView, shown: report.workbench },
  { id: "map", title: "Map", View: MapView, shown: report.verbs.some(({ point }) => point) },
  { id: "dendrogram", title: "Dendrogram", View: DendrogramView, shown: report.tree },
  { id: "gold", title: "Gold standard", View: GoldView, shown: report.gold },
  { id: "settings", title: "Settings", View: AboutView, shown: true },
].filter(({ shown }) => shown);

function Corrections() {
  const { undo, redo, danger } = standing.value;
  const saved = report.workbench && !danger ? (pending.value.length > 0 ? ", saving" : ", saved") : "";
  return (
    <div class="actions">
      {correctionCount.value > 0 && (
        <span class="quiet count">
          {counted(correctionCount.value, "correction")}
          {saved}
        </span>
      )}
      <button type="button" title={undo} onClick={() => act("undo")} disabled={!undo}>
        Undo
      </button>
      {redo && (
        <button type="button" title={redo} onClick={() => act("redo")}>
          Redo
        </button>
      )}
      <button type="button" class={report.workbench ? undefined : "primary"} onClick={downloadTable}>
        Download table
      </button>
    </div>
  );
}

function Size() {
  const verbs = new Set(filledClasses.value.flatMap(({ members }) => members));
  return (
    <span class="quiet">
      {counted(verbs.size, "verb")} in {counted(filledClasses.value.length, "class", "classes")}
    </span>
  );
}

function ViewCommand({ id }: { id: string }) {
  const line = new Map(Object.entries(report.workbench?.commands ?? {})).get(id);
  return line ? <Command line={line} /> : null;
}

function Panel() {
  return openVerb.value === undefined ? null : <VerbPanel verb={openVerb.value} />;
}

export function App() {
  const current = VIEWS.find(({ id }) => id === view.value) ?? VIEWS[0];
  return (
    <>
      <header>
        <div class="heading">
          <h1>{report.title}</h1>
          <Size />
        </div>
        <nav aria-label="Views">
          {VIEWS.map(({ id, title }) => (
            <button
              type="button"
              key={id}
              aria-label={title}
              data-short={title.split(" ")[0]}
              aria-current={id === current.id}
              onClick={() => go({ view: id, sheet: undefined })}
            >
              <span>{title}</span>
            </button>
          ))}
        </nav>
        <Search />
        <Corrections />
      </header>
      <Alerts />
      {/* The list stays on the page, since a thousand classes take a while to draw. */}
      <main hidden={current.id !== "classes"}>
        <ClassesView shown={current.id === "classes"} />
        <ViewCommand id="classes" />
      </main>
      {current.View && (
        <main>
          <current.View />
          <ViewCommand id={current.id} />
        </main>
      )}
      <Panel />
      <Notice />
    </>
  );
}
