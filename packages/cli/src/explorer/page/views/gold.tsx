import { Scrolling } from "../controls/scrolling.tsx";
import { VerbButton } from "../controls/verb-button.tsx";
import { counted, number } from "../numbers.ts";
import { showClass } from "../state/address.ts";
import { classes, classesOf, correctionCount, UNASSIGNED } from "../state/classes.ts";
import { placeOf, report } from "../state/report.ts";
import { Scores } from "./scores.tsx";

/** A class of one classification, with its verbs grouped by their classes in the other, the largest group first. */
type Division = [name: string, parts: [name: string, verbs: number[]][]];

function divide(memberships: readonly (readonly [whole: string, part: string, verb: number])[]): Division[] {
  const wholes = new Map<string, Map<string, number[]>>();
  for (const [whole, part, verb] of memberships) {
    const parts = wholes.get(whole) ?? new Map<string, number[]>();
    wholes.set(whole, parts.set(part, [...(parts.get(part) ?? []), verb]));
  }
  return [...wholes]
    .map(([name, parts]): Division => [name, [...parts].sort((a, b) => b[1].length - a[1].length)])
    .sort((a, b) => b[1].length - a[1].length);
}

/**
 * A verb with several classes counts only in the part that holds most of its fellows: it does not by itself split or
 * merge a class.
 */
function withoutRepeats([name, parts]: Division): Division {
  const seen = new Set<number>();
  const fresh = (verb: number) => !seen.has(verb) && seen.add(verb);
  return [
    name,
    parts
      .map(([part, verbs]): [string, number[]] => [part, verbs.filter(fresh)])
      .filter(([, verbs]) => verbs.length > 0),
  ];
}

function Found({ id }: { id: string }) {
  return (
    <button type="button" class="link" onClick={() => showClass(id)}>
      {classes.value.get(id)!.title}
    </button>
  );
}

function Divisions({
  title,
  summary,
  rows,
  of,
}: {
  title: string;
  summary: string;
  rows: Division[];
  of: "gold" | "found";
}) {
  if (rows.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2>
        {title} <span class="quiet">{summary}</span>
      </h2>
      {rows.map(([name, parts]) => (
        <div class="division" key={name}>
          <h3>{of === "gold" ? name : <Found id={name} />}</h3>
          <div>
            {parts.map(([part, verbs]) => (
              <div class="part" key={part}>
                <p class="members">
                  {verbs.map((verb) => (
                    <VerbButton key={verb} verb={verb} />
                  ))}
                </p>
                <p class="quiet">{of === "gold" ? <Found id={part} /> : part}</p>
              </div>
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}

export function GoldView() {
  const gold = report.gold!;
  const listedPlace = (verb: string) => {
    const place = placeOf(verb);
    return place !== undefined && (!report.verbs[place].unlisted || classesOf(place).length > 0) ? place : undefined;
  };
  const memberships = gold.classes.flatMap(([name, verbs]) =>
    verbs
      .flatMap((verb) => listedPlace(verb) ?? [])
      .flatMap((verb) =>
        (classesOf(verb).length > 0 ? classesOf(verb) : [UNASSIGNED]).map((id) => [name, id, verb] as const),
      ),
  );
  const ofGold = divide(memberships).map(withoutRepeats);
  const ofFound = divide(memberships.map(([name, id, verb]) => [id, name, verb])).map(withoutRepeats);
  const isWhole = ([, parts]: Division) => parts.length === 1 && parts[0][0] !== UNASSIGNED;
  const isLone = ([, parts]: Division) => parts.length === 1 && parts[0][1].length === 1;
  const lone = ofGold.filter(isLone);
  const whole = ofGold.filter((division) => !isLone(division) && isWhole(division));
  const split = ofGold.filter((division) => !isLone(division) && !isWhole(division));
  const absent = gold.classes.filter(([name]) => !ofGold.some(([other]) => other === name)).map(([name]) => name);
  const merged = ofFound.filter(([id, parts]) => id !== UNASSIGNED && parts.length > 1);
  const verbs = new Set(gold.classes.flatMap(([, members]) => members));
  const missing = [...verbs].filter((verb) => listedPlace(verb) === undefined);
  const some = (rows: Division[], kind: string) => counted(rows.length, `${kind} class`, `${kind} classes`);
  return (
    <Scrolling name="gold" class="prose wide">
      <section>
        <h2>
          Scores{" "}
          <span class="quiet">
            against {gold.name}, on {number(verbs.size - missing.length)} of its {counted(verbs.size, "verb")}
            {correctionCount.value > 0 && ", before your corrections"}
          </span>
        </h2>
        <Scores scores={gold.scores} />
        <p class="guide">
          <b>PairF</b> looks at pairs of verbs. It is high if the pairs that share a gold class also share a class here
          (recall), and the other way round (precision). Its interval shows how much it depends on which verbs are in
          the gold standard: a smaller difference between two methods may be chance. The <b>baseline</b> is what random
          classes score, and the <b>upper bound</b> what the gold classes themselves score with one class for each verb.
        </p>
        <p class="guide">
          Below, each of the {counted(gold.classes.length, "gold class", "gold classes")} is accounted for:{" "}
          {number(split.length)} split, {number(whole.length)} kept together, {number(lone.length)} with one verb and{" "}
          {number(absent.length)} with none. A box holds verbs that share a class on both sides.
        </p>
      </section>
      <Divisions
        title="Split"
        summary={`${some(split, "gold")} whose verbs were not kept together`}
        rows={split}
        of="gold"
      />
      <Divisions
        title="Merged"
        summary={`${some(merged, "found")} with verbs of several gold classes`}
        rows={merged}
        of="found"
      />
      <Divisions title="Kept together" summary={some(whole, "gold")} rows={whole} of="gold" />
      <Divisions
        title="One verb only"
        summary={`${some(lone, "gold")} with a single verb here, and so no pair`}
        rows={lone}
        of="gold"
      />
      {missing.length > 0 && (
        <section>
          <h2>
            Missing <span class="quiet">{counted(missing.length, "gold verb")} that the classes lack</span>
          </h2>
          <p lang={report.lang}>{missing.join(", ")}</p>
          {absent.length > 0 && <p class="guide">No verb of these gold classes is here: {absent.join(", ")}.</p>}
        </section>
      )}
    </Scrolling>
  );
}
