// What is on show lives in the address, so that links, reloads and the Back button work.
import { batch, computed, signal } from "@preact/signals";
import { CONDITIONS } from "../../answers.ts";
import { lemma, placeOf } from "./report.ts";
import { recallPositions, rememberPositions } from "./scrolling.ts";

const inAddress = () => new URLSearchParams(location.hash.slice(1));
const parameters = signal(inAddress());

/** Counts how often the reader has gone back or forward, or typed an address. */
export const returns = signal(0);

addEventListener("popstate", () => {
  recallPositions();
  batch(() => {
    parameters.value = inAddress();
    returns.value++;
  });
});

/** Follows one parameter of the address. */
export function parameter(name: string) {
  return computed(() => parameters.value.get(name) ?? undefined);
}

const [viewName, verbName, otherName] = ["view", "verb", "with"].map(parameter);

export const view = computed(() => viewName.value ?? "classes");
export const openVerb = computed(() => placeOf(verbName.value));
/** The verb beside the open one. */
export const otherVerb = computed(() => placeOf(otherName.value));
/** The id of the class from which the open verb was opened. It matters for a verb that has several. */
export const openedFrom = parameter("class");

/** The class to scroll to once its row is on the page, and the verb in it that gets the focus. */
export const wanted = signal<{ id: string; verb?: number | undefined } | undefined>(undefined);

/** New values for some parameters. A number is a verb, and `undefined` removes the parameter. */
export type Changes = Record<string, string | number | undefined>;

export function addressWith(changes: Changes): string {
  const next = new URLSearchParams(parameters.value);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) next.delete(name);
    else next.set(name, typeof value === "number" ? lemma(value) : value);
  }
  return `#${next}`;
}

/** @param how `replaceState` is for small changes that Back should not stop at. */
export function go(changes: Changes, how: "pushState" | "replaceState" = "pushState"): void {
  const address = addressWith(changes);
  if (address === `#${parameters.peek()}`) return;
  history[how](null, "", address);
  rememberPositions();
  parameters.value = inAddress();
}

export function showVerb(verb: number | undefined, from?: string): void {
  // The sentences of the verb before would be mistaken for this one's.
  const sentences = verb === undefined ? [] : ["of", "in", ...CONDITIONS].map((name) => [name, undefined]);
  go({
    ...Object.fromEntries(sentences),
    verb,
    with: undefined,
    class: from,
    ...(verb === undefined && { versus: undefined }),
  });
}

export function compareWith(verb: number): void {
  if (openVerb.peek() === undefined) showVerb(verb);
  else if (openVerb.peek() !== verb) go({ with: verb, versus: undefined });
}

export function showClass(id: string): void {
  wanted.value = { id };
  go({ view: "classes", sheet: undefined });
}
