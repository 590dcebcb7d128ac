import { tidy } from "../../edits/edits.ts";
import { isWholeVerb, matchingClasses, matchingVerbs } from "../controls/matching.ts";
import { Picker, type Suggestion } from "../controls/picker.tsx";
import { counted } from "../numbers.ts";
import { classes, classesOf, mainClassOf, openClassOf, UNASSIGNED, type VerbClass } from "../state/classes.ts";
import { classNamed, isNoName, moveToNewClass, moveVerb } from "../state/editing.ts";
import { lemma, nearestTo } from "../state/report.ts";

type Target = { one: VerbClass; detail: string };

const ofVerb = (verb: number): Target => ({ one: mainClassOf(verb), detail: `has ${lemma(verb)}` });
const bySize = (one: VerbClass): Target => ({ one, detail: counted(one.members.length, "verb") });

/**
 * Before anything is typed, the classes of the nearest verbs are offered. After that the first offer is what was typed
 * in full: a verb's class, a class, or else a new class. What matches only in part comes below it.
 */
function suggestions(verb: number, query: string): Suggestion[] {
  const [from, name] = [openClassOf(verb), tidy(query)];
  const offered = new Set<VerbClass>();
  const offer = (targets: readonly Target[]) =>
    targets
      .filter(({ one }) => !offered.has(one) && offered.add(one))
      .map(({ one, detail }) => ({
        text: one.title,
        detail: one === from ? `${lemma(verb)} is there already` : detail,
        choose: () => moveVerb(verb, from.id, one),
      }));
  const isOther = ({ one }: Target) => one !== from && one.id !== UNASSIGNED;
  const leaving = { one: classes.value.get(UNASSIGNED)!, detail: `take it out of ${from.title}` };
  if (isNoName(name)) {
    const near = name ? [] : nearestTo(verb).map(ofVerb).filter(isOther);
    return offer(from.id === UNASSIGNED ? near : [...near, leaving]);
  }
  const [verbs, named] = [matchingVerbs(name), classNamed(name)];
  const typed = verbs.filter((other) => isWholeVerb(other, name) && classesOf(other).length > 0).slice(0, 1);
  return [
    ...offer([...typed.map(ofVerb), ...(named ? [bySize(named)] : [])]),
    ...(named ? [] : [{ text: name, detail: "a new class", choose: () => moveToNewClass(verb, from.id, name) }]),
    ...offer([...matchingClasses(name).map(bySize), ...verbs.map(ofVerb)].filter(isOther)),
  ];
}

export function MoveField({ verb }: { verb: number }) {
  const from = classesOf(verb).length > 1 ? ` from ${openClassOf(verb).title}` : "";
  const label = `Move${from} to …`;
  return <Picker id="move" label={label} shortcut="m" suggest={(query) => suggestions(verb, query)} />;
}
