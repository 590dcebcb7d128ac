import { counted } from "../numbers.ts";
import { showClass, showVerb, wanted } from "../state/address.ts";
import { mainClassOf } from "../state/classes.ts";
import { classNamed } from "../state/editing.ts";
import { isWholeVerb, matchingClasses, matchingVerbs, verbSuggestions } from "./matching.ts";
import { Picker, type Suggestion } from "./picker.tsx";

function find(verb: number): void {
  showVerb(verb);
  wanted.value = { id: mainClassOf(verb).id, verb };
}

function suggest(query: string): Suggestion[] {
  const verbs = matchingVerbs(query);
  const classes = matchingClasses(query).map(({ id, title, members }) => ({
    text: title,
    detail: `class of ${counted(members.length, "verb")}`,
    choose: () => showClass(id),
  }));
  // The whole name of a class is a better match than a part of a verb.
  const isClass = classNamed(query.trim()) && !verbs.some((verb) => isWholeVerb(verb, query.trim()));
  return isClass ? [...classes, ...verbSuggestions(verbs, find)] : [...verbSuggestions(verbs, find), ...classes];
}

export function Search() {
  return <Picker id="search" label="Search for a verb" shortcut="/" suggest={suggest} />;
}
