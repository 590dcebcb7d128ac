import { json } from "node:stream/consumers";
import { VerbclassError } from "../base/errors.ts";
import { Input } from "../io/input.ts";
import { readClassTable } from "./class-table.ts";
import type { ClassDescription, Classes, Member } from "./classes.ts";
import { headerLine, isClassesDocument, malformed, recordLine } from "./envelope.ts";
import { kindOf, readRecords } from "./read-records.ts";
import { isMember } from "./schemas.ts";

export function* classesLines({ settings, members, descriptions, tree }: Classes): Generator<string> {
  yield headerLine("classes", settings);
  for (const member of members) yield recordLine(member);
  for (const description of descriptions) yield recordLine(description);
  if (tree) yield recordLine({ tree });
  yield recordLine({ end: "classes" });
}

function asRecords(document: Input): Input {
  return new Input(document.name, async function* () {
    yield [...classesLines((await json(document.chunks())) as Classes)].join("");
  });
}

/** Reads classes as records or as JSON, or a table of verbs and their classes. */
export async function readClasses(given: Input): Promise<Classes> {
  const input = isClassesDocument(await given.head()) ? asRecords(given) : given;
  if ((await kindOf(input)) === undefined) {
    return { kind: "classes", settings: {}, members: await readClassTable(input), descriptions: [] };
  }
  const members: Member[] = [];
  const descriptions: ClassDescription[] = [];
  let tree: Classes["tree"];
  const { headers } = await readRecords(input, "classes", {
    record(record, line) {
      if ("tree" in record) tree = record.tree as Classes["tree"];
      else if ("label" in record && !("verb" in record)) descriptions.push(record as unknown as ClassDescription);
      else if (isMember(record)) members.push(record as unknown as Member);
      else throw malformed("class member", line);
    },
  });
  if (headers.length > 1) {
    throw new VerbclassError(`found ${headers.length} streams of classes, expected one`, "Give them one at a time", {
      file: input.name,
    });
  }
  return { kind: "classes", settings: headers[0].settings, members, descriptions, tree };
}
