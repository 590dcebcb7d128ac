import { render } from "preact";
import { App } from "./app.tsx";
import { isUntouched } from "./keeping/browser.ts";
import { adoptEarlierCorrections } from "./keeping/earlier-release.ts";
import { handleShortcut, ignoreSecondClick } from "./shortcuts.ts";
import { openVerb, wanted } from "./state/address.ts";
import { openClassOf } from "./state/classes.ts";
import { loadCorrections } from "./state/corrections.ts";
import { report } from "./state/report.ts";
import { positions } from "./state/scrolling.ts";

loadCorrections().then(() => {
  if (!report.workbench && isUntouched()) adoptEarlierCorrections();
  const verb = openVerb.value;
  if (verb !== undefined && Object.keys(positions).length === 0) wanted.value = { id: openClassOf(verb).id, verb };
  render(<App />, document.getElementById("app")!);
  addEventListener("keydown", handleShortcut);
  addEventListener("click", ignoreSecondClick, { capture: true });
});
