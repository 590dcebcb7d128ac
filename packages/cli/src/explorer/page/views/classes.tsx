import { signal } from "@preact/signals";
import { number } from "../numbers.ts";
import { classes, filledClasses, titleOf, UNASSIGNED, type VerbClass } from "../state/classes.ts";
import { report } from "../state/report.ts";
import { ClassRow } from "./class-row.tsx";

const occurrences = ({ members }: VerbClass) =>
  members.reduce((sum, verb) => sum + (report.verbs[verb].frequency ?? 0), 0);
const described = report.classes.some(({ coherence }) => coherence !== undefined);

const ORDERS = new Map<string, (a: VerbClass, b: VerbClass) => number>([
  [described ? "Most coherent first" : "As given", () => 0],
  ["Largest first", (a, b) => b.members.length - a.members.length],
  ["Most frequent first", (a, b) => occurrences(b) - occurrences(a)],
  ["Unjudged first", (a, b) => Number(a.judgement !== undefined) - Number(b.judgement !== undefined)],
  ["By name", (a, b) => titleOf(a).localeCompare(titleOf(b), undefined, { numeric: true })],
]);

/** The ids in the order that they had when it was chosen, so that a correction moves no row. */
const order = signal({ name: [...ORDERS.keys()][0], ids: [] as string[] });

function sortBy(name: string): void {
  order.value = { name, ids: filledClasses.value.toSorted(ORDERS.get(name)).map(({ id }) => id) };
}

export function ClassesView() {
  const rows = [...new Set([...order.value.ids, ...classes.value.keys()])]
    .flatMap((id) => classes.value.get(id) ?? [])
    .filter(({ id, members }) => members.length > 0 || id !== UNASSIGNED);
  const judged = filledClasses.value.filter(({ judgement }) => judgement).length;
  return (
    <>
      <div class="toolbar">
        <select aria-label="Order" value={order.value.name} onChange={(event) => sortBy(event.currentTarget.value)}>
          {[...ORDERS.keys()].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <span class="quiet hint">
          {report.verbs.some(({ confidence }) => confidence !== undefined) &&
            "The line under a verb is its confidence. "}
          Click a verb for its evidence, or drag it to another class.
        </span>
        <span class="quiet">
          {number(judged)} of {number(filledClasses.value.length)} judged
        </span>
      </div>
      <div class="classes scrolling">
        {rows.map((one) => (
          <ClassRow key={one.id} one={one} />
        ))}
      </div>
    </>
  );
}
