import { Fragment } from "preact";
import type { Origin } from "../../contents.ts";
import { Command } from "../controls/command.tsx";
import { Scrolling } from "../controls/scrolling.tsx";
import { counted } from "../numbers.ts";
import { SHORTCUTS } from "../shortcuts.ts";
import { correctionCount } from "../state/classes.ts";
import { correct, edits } from "../state/corrections.ts";
import { report } from "../state/report.ts";

function Section({ heading, remark, command, facts }: Origin) {
  return (
    <section aria-label={heading}>
      <h2>{heading}</h2>
      {remark && <p>{remark}</p>}
      {command && <Command line={command} />}
      <dl>
        {facts.map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}

function discard(): void {
  correct(
    "Discarded all corrections",
    Object.keys(edits.value).map((key) => [key, undefined]),
  );
}

function Corrections() {
  if (report.workbench) {
    const remark = `Each correction is written at once to a table in ${report.workbench.edits}. This gives the corrected classes:`;
    return <Section heading="Corrections" remark={remark} command={report.workbench.commands.classes} facts={[]} />;
  }
  return (
    <section>
      <h2>Corrections</h2>
      <p>
        Corrections are kept in this browser, and not in the file. To hand them on, download the table. Score it with{" "}
        <code>verbclass eval classes.tsv</code>, or cluster again from it with <code>--start classes.tsv</code>.
      </p>
      <button type="button" disabled={correctionCount.value === 0} onClick={discard}>
        Discard {counted(correctionCount.value, "correction")}
      </button>{" "}
      <span class="quiet">Undo brings them back, also after a reload.</span>
    </section>
  );
}

export function AboutView() {
  return (
    <Scrolling name="settings" class="prose">
      {report.origin.map((origin) => (
        <Section key={origin.heading} {...origin} />
      ))}
      <Corrections />
      <Section heading="Keys" facts={SHORTCUTS} />
    </Scrolling>
  );
}
