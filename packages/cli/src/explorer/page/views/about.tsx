import { Fragment } from "preact";
import { counted } from "../numbers.ts";
import { SHORTCUTS } from "../shortcuts.ts";
import { correctionCount, discardCorrections } from "../state/corrections.ts";
import { report } from "../state/report.ts";

export function AboutView() {
  return (
    <div class="scrolling prose">
      {[...report.origin, ["Keys", SHORTCUTS] as const].map(([heading, facts]) => (
        <section key={heading}>
          <h2>{heading}</h2>
          <dl>
            {facts.map(([name, value]) => (
              <Fragment key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </Fragment>
            ))}
          </dl>
        </section>
      ))}
      <section>
        <h2>Corrections</h2>
        <p>
          Corrections are kept in this browser, and not in the file. To hand them on, download the table. Score it with{" "}
          <code>verbclass eval classes.tsv</code>, or cluster again from it with <code>--start classes.tsv</code>.
        </p>
        <button type="button" disabled={correctionCount() === 0} onClick={discardCorrections}>
          Discard {counted(correctionCount(), "correction")}
        </button>
      </section>
    </div>
  );
}
