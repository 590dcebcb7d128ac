import { render } from "preact";
import { App } from "./app.tsx";
import { handleShortcut } from "./shortcuts.ts";

render(<App />, document.getElementById("app")!);
addEventListener("keydown", handleShortcut);
