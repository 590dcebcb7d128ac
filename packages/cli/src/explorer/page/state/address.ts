// What is on show lives in the address, so that links, reloads and the Back button work.
import { computed, signal } from "@preact/signals";
import { lemma, placeOf } from "./report.ts";

const parameters = signal(new URLSearchParams(location.hash.slice(1)));
const follow = () => {
  parameters.value = new URLSearchParams(location.hash.slice(1));
};
addEventListener("hashchange", follow);

export const view = computed(() => parameters.value.get("view") ?? "classes");
export const openVerb = computed(() => placeOf(parameters.value.get("verb")));
/** The verb beside the open one. */
export const otherVerb = computed(() => placeOf(parameters.value.get("with")));

/** The class to scroll to once its row is on the page. */
export const wantedClass = signal<string | undefined>(undefined);

/** Changes some parameters and keeps the others. A number is a verb, and `undefined` removes the parameter. */
export function go(changes: { view?: string; verb?: number | undefined; with?: number | undefined }): void {
  const next = new URLSearchParams(parameters.peek());
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) next.delete(name);
    else next.set(name, typeof value === "number" ? lemma(value) : value);
  }
  location.hash = next.toString();
  follow();
}

export function showVerb(verb: number | undefined): void {
  go({ verb, with: undefined });
}

export function compareWith(verb: number): void {
  if (openVerb.peek() === undefined) showVerb(verb);
  else if (openVerb.peek() !== verb) go({ with: verb });
}

export function showClass(id: string): void {
  wantedClass.value = id;
  go({ view: "classes" });
}
