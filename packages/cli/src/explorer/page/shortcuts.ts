import { go, openVerb, otherVerb, showVerb, view } from "./state/address.ts";
import { act } from "./state/corrections.ts";

export const SHORTCUTS = [
  ["/", "Search for a verb or class"],
  ["↑ ↓ ← →", "Go from class to class and verb to verb; pan the map"],
  ["Enter", "Open the verb"],
  ["Shift Enter", "Put the verb beside the open one (also Shift and a click)"],
  ["c", "Compare the open verb with another"],
  ["m", "Move the open verb (or drag it onto a class)"],
  ["r", "Rename the class"],
  ["1 2 3", "Judge the class: coherent, more or less, not coherent"],
  ["Ctrl Z, u", "Undo"],
  ["Ctrl Shift Z, Ctrl Y", "Redo"],
  ["+ −", "Zoom the map, towards the open verb"],
  ["Esc", "Close the verb"],
] as const;

const FIELDS = new Map([
  ["/", "search"],
  ["m", "move"],
  ["c", "compare"],
]);

/** Whether a key is meant for the browser or for a field, and not for the page. */
export function isTyping({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey || (target instanceof Element && target.matches("input, select"));
}

/** Undo or redo, if the keys ask for it. A field with text in it has an undo of its own. */
function historyAction({ key, target, ctrlKey, metaKey, shiftKey }: KeyboardEvent): "undo" | "redo" | undefined {
  if (!(ctrlKey || metaKey) || (target instanceof HTMLInputElement && target.value !== "")) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key === "y" && ctrlKey ? "redo" : undefined;
}

/** The keys that work everywhere. */
export function handleShortcut(event: KeyboardEvent): void {
  const action = historyAction(event);
  const field = document.getElementById(FIELDS.get(event.key) ?? "");
  if (action) act(action);
  else if (isTyping(event)) return;
  else if (field) field.focus();
  else if (event.key === "ArrowDown" && event.target === document.body && view.value === "classes") {
    document.querySelector<HTMLElement>('article .verb[tabindex="0"]')?.focus();
  } else if (event.key === "u") act("undo");
  else if (event.key !== "Escape") return;
  else if (otherVerb.value === undefined) showVerb(undefined);
  else go({ with: undefined });
  event.preventDefault();
}

let openAtFirstClick: number | undefined;

/** Opening a verb moves things on the page, so the second half of a double click would land on something else. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail <= 1) openAtFirstClick = openVerb.value;
  else if (openAtFirstClick !== openVerb.value) {
    event.stopPropagation();
    event.preventDefault();
  }
}
