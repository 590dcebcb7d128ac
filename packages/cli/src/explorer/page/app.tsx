import { useEffect } from "preact/hooks";
import { Search } from "./controls/search.tsx";
import { downloadTable } from "./download.ts";
import { counted } from "./numbers.ts";
import { go, openVerb, view } from "./state/address.ts";
import { filledClasses } from "./state/classes.ts";
import { correctionCount, earlier, kept, notice, undo } from "./state/corrections.ts";
import { report } from "./state/report.ts";
import { VerbPanel } from "./verb/panel.tsx";
import { AboutView } from "./views/about.tsx";
import { ClassesView } from "./views/classes.tsx";
import { DendrogramView } from "./views/dendrogram.tsx";
import { GoldView } from "./views/gold.tsx";
import { MapView } from "./views/map.tsx";

const VIEWS = [
  { id: "classes", title: "Classes", View: ClassesView, shown: true },
  { id: "map", title: "Map", View: MapView, shown: report.verbs.some(({ point }) => point) },
  { id: "dendrogram", title: "Dendrogram", View: DendrogramView, shown: report.tree },
  { id: "gold", title: "Gold standard", View: GoldView, shown: report.gold },
  { id: "settings", title: "Settings", View: AboutView, shown: true },
].filter(({ shown }) => shown);

const NOTICE_MS = 4000;

function Notice() {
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

function Corrections() {
  const count = correctionCount();
  return (
    <div class="actions">
      {count > 0 && <span class="quiet">{counted(count, "correction")}</span>}
      {count > 0 && !kept.value && <strong role="alert">This browser does not keep them: download the table</strong>}
      <button type="button" onClick={undo} disabled={earlier.value.length === 0}>
        Undo
      </button>
      <button type="button" class="primary" onClick={downloadTable}>
        Download table
      </button>
    </div>
  );
}

function Size() {
  return (
    <span class="quiet">
      {counted(report.verbs.length, "verb")} in {counted(filledClasses.value.length, "class", "classes")}
    </span>
  );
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
            <button type="button" key={id} aria-current={id === current.id} onClick={() => go({ view: id })}>
              {title}
            </button>
          ))}
        </nav>
        <Search />
        <Corrections />
      </header>
      {/* The list stays on the page, and so keeps its place. */}
      <main hidden={current.id !== "classes"}>
        <ClassesView />
      </main>
      {current.id !== "classes" && (
        <main>
          <current.View />
        </main>
      )}
      <Panel />
      <Notice />
    </>
  );
}
