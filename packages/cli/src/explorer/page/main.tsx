import { render } from "preact";
import { App } from "./app.tsx";
import { handleShortcut } from "./shortcuts.ts";
import { openVerb, wantedClass } from "./state/address.ts";
import { mainClassOf } from "./state/classes.ts";

if (openVerb.value !== undefined) wantedClass.value = mainClassOf(openVerb.value).id;
render(<App />, document.getElementById("app")!);
addEventListener("keydown", handleShortcut);
