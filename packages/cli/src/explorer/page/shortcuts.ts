import { go, otherVerb, showVerb, view } from "./state/address.ts";
import { undo } from "./state/corrections.ts";

export const SHORTCUTS = [
  ["/", "Search for a verb or class"],
  ["↑ ↓ ← →", "Go from class to class and verb to verb; pan the map"],
  ["Enter", "Open the verb"],
  ["Shift Enter", "Put the verb beside the open one (also Shift and a click)"],
  ["c", "Compare the open verb with another"],
  ["m", "Move the open verb (or drag it onto a class)"],
  ["r", "Rename the class"],
  ["1 2 3", "Judge the class: coherent, more or less, not coherent"],
  ["u", "Undo"],
  ["+ −", "Zoom the map"],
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

/** The keys that work everywhere. */
export function handleShortcut(event: KeyboardEvent): void {
  if (isTyping(event)) return;
  const field = document.getElementById(FIELDS.get(event.key) ?? "");
  if (field) field.focus();
  else if (event.key === "ArrowDown" && event.target === document.body && view.value === "classes") {
    document.querySelector<HTMLElement>('article .verb[tabindex="0"]')?.focus();
  } else if (event.key === "u") undo();
  else if (event.key !== "Escape") return;
  else if (otherVerb.value === undefined) showVerb(undefined);
  else go({ with: undefined });
  event.preventDefault();
}
