import { useLayoutEffect, useMemo } from "preact/hooks";
import { Scrolling } from "../controls/scrolling.tsx";
import { number } from "../numbers.ts";
import { go, parameter, wanted } from "../state/address.ts";
import { classes, filledClasses, type VerbClass } from "../state/classes.ts";
import { lemma, report } from "../state/report.ts";
import { ClassRow } from "./class-row.tsx";

const occurrences = ({ members }: VerbClass) =>
  members.reduce((sum, verb) => sum + (report.verbs[verb].frequency ?? 0), 0);
const described = report.classes.some(({ coherence }) => coherence !== undefined);

const ORDERS: { id: string; name: string; compare(a: VerbClass, b: VerbClass): number }[] = [
  { id: "given", name: described ? "Most coherent first" : "As given", compare: () => 0 },
  { id: "size", name: "Largest first", compare: (a, b) => b.members.length - a.members.length },
  { id: "frequency", name: "Most frequent first", compare: (a, b) => occurrences(b) - occurrences(a) },
  { id: "unjudged", name: "Unjudged first", compare: (a, b) => Number(!!a.judgement) - Number(!!b.judgement) },
  { id: "name", name: "By name", compare: (a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }) },
];

const chosenOrder = parameter("order");

/** Takes the list and the focus to the class and verb that were asked for. It stands after the list, and so acts last. */
function Follower() {
  const { id, verb } = wanted.value ?? {};
  useLayoutEffect(() => {
    if (id === undefined) return;
    wanted.value = undefined;
    const row = document.querySelector<HTMLElement>(`article[data-class="${CSS.escape(id)}"]`);
    const member = [...(row?.querySelectorAll<HTMLElement>(".verb") ?? [])].find(
      (one) => verb !== undefined && one.textContent === lemma(verb),
    );
    const target = member ?? row;
    if (!row || !target) return;
    const [{ top, bottom }, list] = [target.getBoundingClientRect(), row.parentElement!.getBoundingClientRect()];
    if (top < list.top || bottom > list.bottom) target.scrollIntoView({ block: "center" });
    target.focus({ preventScroll: true });
  });
  return null;
}

export function ClassesView({ shown }: { shown: boolean }) {
  const order = ORDERS.find(({ id }) => id === chosenOrder.value) ?? ORDERS[0];
  // The order is fixed when it is chosen, so that a correction moves no row.
  const ids = useMemo(() => filledClasses.value.toSorted(order.compare).map(({ id }) => id), [order]);
  const rows = [...new Set([...ids, ...classes.value.keys()])]
    .flatMap((id) => classes.value.get(id) ?? [])
    .filter(({ members }) => members.length > 0);
  const judged = filledClasses.value.filter(({ judgement }) => judgement).length;
  return (
    <>
      <div class="toolbar">
        <select aria-label="Order" value={order.id} onChange={(event) => go({ order: event.currentTarget.value })}>
          {ORDERS.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <span class="quiet hint">
          Click a verb for its evidence, or drag it to another class.
          {report.verbs.some(({ confidence }) => confidence !== undefined) && " The line under it is its confidence."}
        </span>
        <span class="quiet">
          {number(judged)} of {number(filledClasses.value.length)} judged
        </span>
      </div>
      <Scrolling name={`classes ${order.id}`} class="classes" hidden={!shown}>
        {rows.map((one) => (
          <ClassRow key={one.id} one={one} />
        ))}
      </Scrolling>
      {shown && <Follower />}
    </>
  );
}
