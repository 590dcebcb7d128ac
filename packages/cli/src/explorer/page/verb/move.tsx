import { matchingClasses, matchingVerbs } from "../controls/matching.ts";
import { Picker, type Suggestion } from "../controls/picker.tsx";
import { counted } from "../numbers.ts";
import { classes, mainClassOf, titleOf, UNASSIGNED, type VerbClass } from "../state/classes.ts";
import { moveToNewClass, moveVerb, nameIsTaken, tidyName } from "../state/editing.ts";
import { lemma } from "../state/report.ts";

/** Offers the classes of the nearest verbs, and then whichever class or verb is typed. */
export function MoveField({ verb, nearest }: { verb: number; nearest: readonly number[] }) {
  function suggest(query: string): Suggestion[] {
    const from = mainClassOf(verb).id;
    const name = tidyName(query);
    const { named, titled } = matchingClasses(query);
    const bySize = (one: VerbClass) => ({ one, detail: counted(one.members.length, "verb") });
    const targets = [
      ...named.map(bySize),
      ...(name ? matchingVerbs(query) : nearest).map((other) => ({
        one: mainClassOf(other),
        detail: `has ${lemma(other)}`,
      })),
      ...(name ? titled : [classes.value.get(UNASSIGNED)!]).map(bySize),
    ];
    const existing = targets
      .filter(({ one }, at) => one.id !== from && targets.findIndex((target) => target.one === one) === at)
      .map(({ one, detail }) => ({ text: titleOf(one), detail, choose: () => moveVerb(verb, from, one) }));
    if (name === "" || nameIsTaken(name)) return existing;
    return [...existing, { text: name, detail: "a new class", choose: () => moveToNewClass(verb, from, name) }];
  }
  return <Picker id="move" label={`Move ${lemma(verb)} to …`} shortcut="m" suggest={suggest} />;
}
