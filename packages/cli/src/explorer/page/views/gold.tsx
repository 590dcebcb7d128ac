import { VerbButton } from "../controls/verb-button.tsx";
import { counted, number } from "../numbers.ts";
import { showClass } from "../state/address.ts";
import { classes, classesOf, titleOf, UNASSIGNED } from "../state/classes.ts";
import { correctionCount } from "../state/corrections.ts";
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
      {titleOf(classes.value.get(id)!)}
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
  const memberships = gold.classes.flatMap(([name, verbs]) =>
    verbs
      .flatMap((verb) => placeOf(verb) ?? [])
      .flatMap((verb) =>
        (classesOf(verb).length > 0 ? classesOf(verb) : [UNASSIGNED]).map((id) => [name, id, verb] as const),
      ),
  );
  const ofGold = divide(memberships).map(withoutRepeats);
  const ofFound = divide(memberships.map(([name, id, verb]) => [id, name, verb])).map(withoutRepeats);
  const isWhole = ([, parts]: Division) => parts.length === 1 && parts[0][0] !== UNASSIGNED;
  const [whole, split] = [
    ofGold.filter(isWhole).filter(([, [part]]) => part![1].length > 1),
    ofGold.filter((division) => !isWhole(division)),
  ];
  const merged = ofFound.filter(([id, parts]) => id !== UNASSIGNED && parts.length > 1);
  const verbs = new Set(gold.classes.flatMap(([, members]) => members));
  const missing = [...verbs].filter((verb) => placeOf(verb) === undefined);
  const some = (rows: Division[], kind: string) => counted(rows.length, `${kind} class`, `${kind} classes`);
  return (
    <div class="scrolling prose wide">
      <section>
        <h2>
          Scores{" "}
          <span class="quiet">
            against {gold.name}, on {number(verbs.size - missing.length)} of its {counted(verbs.size, "verb")}
            {correctionCount() > 0 && ", before your corrections"}
          </span>
        </h2>
        <Scores scores={gold.scores} />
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
      {missing.length > 0 && (
        <section>
          <h2>
            Missing <span class="quiet">{counted(missing.length, "gold verb")} not in this report</span>
          </h2>
          <p lang={report.lang}>{missing.join(", ")}</p>
        </section>
      )}
    </div>
  );
}
