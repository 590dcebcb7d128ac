import type { Neighbours } from "../../contents.ts";
import { VerbButton } from "../controls/verb-button.tsx";
import { classesOf, mainClassOf } from "../state/classes.ts";

/** @param lists For each open verb, its nearest verbs. */
export function Nearest({ verbs, lists }: { verbs: readonly number[]; lists: readonly Neighbours[] }) {
  if (lists.every(({ length }) => length === 0)) return null;
  return (
    <section aria-label="Nearest verbs">
      <h3>
        Nearest verbs <span class="quiet">bold in the same class</span>
      </h3>
      <div class="sides">
        {verbs.map((verb, side) => (
          <p class="members nearest" key={side}>
            {lists[side].map(([other, similarity]) => (
              <VerbButton
                key={other}
                verb={other}
                class={classesOf(other).some((id) => classesOf(verb).includes(id)) ? "verb fellow" : "verb"}
                title={`similarity ${similarity}, in ${mainClassOf(other).title}`}
              />
            ))}
          </p>
        ))}
      </div>
    </section>
  );
}
