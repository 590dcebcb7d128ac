import { counted } from "../numbers.ts";
import { showClass, showVerb, view, wantedClass } from "../state/address.ts";
import { mainClassOf, titleOf } from "../state/classes.ts";
import { matchingClasses, matchingVerbs, verbSuggestions } from "./matching.ts";
import { Picker, type Suggestion } from "./picker.tsx";

function find(verb: number): void {
  showVerb(verb);
  if (view.value === "classes") wantedClass.value = mainClassOf(verb).id;
}

function suggest(query: string): Suggestion[] {
  const { named, titled } = matchingClasses(query);
  return [
    ...verbSuggestions(matchingVerbs(query), find),
    ...[...named, ...titled]
      .filter(({ members }) => members.length > 0)
      .map((one) => ({
        text: titleOf(one),
        detail: `class of ${counted(one.members.length, "verb")}`,
        choose: () => showClass(one.id),
      })),
  ];
}

export function Search() {
  return <Picker id="search" label="Search for a verb" shortcut="/" suggest={suggest} />;
}
