import { VerbButton } from "../controls/verb-button.tsx";
import { mainClassOf, type VerbClass } from "../state/classes.ts";
import { moveVerb } from "../state/editing.ts";
import { lemma, report } from "../state/report.ts";

const CANDIDATES = 4;

/** The verbs that most of the members have among their nearest, by the sum of the similarities. */
function candidatesFor(members: readonly number[]): number[] {
  const votes = new Map<number, { members: number; sum: number }>();
  for (const [other, similarity] of members.flatMap((verb) => report.verbs[verb].nearest ?? [])) {
    const { members: count = 0, sum = 0 } = votes.get(other) ?? {};
    votes.set(other, { members: count + 1, sum: sum + similarity });
  }
  for (const verb of members) votes.delete(verb);
  return [...votes]
    .filter(([, vote]) => vote.members >= Math.min(2, members.length))
    .sort((a, b) => b[1].sum - a[1].sum)
    .slice(0, CANDIDATES)
    .map(([verb]) => verb);
}

/** Verbs that might belong to the class, each with a button that moves it there. */
export function Candidates({ one, tabIndex }: { one: VerbClass; tabIndex: number }) {
  const verbs = candidatesFor(one.members);
  if (verbs.length === 0) return null;
  return (
    <p class="candidates">
      <span>perhaps also:</span>
      {verbs.map((verb) => (
        <span key={verb}>
          <VerbButton verb={verb} class="link" tabIndex={-1} />
          <button
            type="button"
            class="add"
            tabIndex={tabIndex}
            aria-label={`Add ${lemma(verb)}`}
            title={`Move ${lemma(verb)} here`}
            onClick={() => moveVerb(verb, mainClassOf(verb).id, one)}
          >
            +
          </button>
        </span>
      ))}
    </p>
  );
}
