import { join } from "node:path";
import { expect, test } from "vitest";
import { COMMAND, ROOT, sh } from "../support.js";

const SAMPLE = join(ROOT, "examples/de-sample.conllu");

test("counts of the pieces that GNU parallel cuts merge into the counts of the whole", () => {
  const { status, stdout, stderr } = sh(
    `parallel --will-cite --pipepart -a ${SAMPLE} --recend '\\n\\n' --block 60k --halt now,fail=1 \
      ${process.execPath} ${COMMAND} count --lang de --jobs 1 | verbclass merge`,
  );
  expect(status, stderr).toBe(0);
  expect(stderr.match(/sentences/g).length).toBeGreaterThan(2);
  expect(stdout).toBe(sh(`verbclass count ${SAMPLE} --lang de`).stdout);
});
