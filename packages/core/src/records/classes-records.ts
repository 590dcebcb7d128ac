import { json } from "node:stream/consumers";
import { quote, VerbclassError } from "../base/errors.ts";
import { Input } from "../io/input.ts";
import { readSheet } from "../io/sheet.ts";
import type { ClassDescription, Classes, Member } from "./classes.ts";
import { headerLine, isClassesDocument, malformed, recordLine } from "./envelope.ts";
import { kindOf, readRecords } from "./read-records.ts";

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

/** Reads classes as records or as JSON, or any table that starts with the columns verb and class. */
export async function readClasses(given: Input): Promise<Classes> {
  const input = isClassesDocument(await given.head()) ? asRecords(given) : given;
  if ((await kindOf(input)) === undefined) return readClassTable(input);
  const members: Member[] = [];
  const descriptions: ClassDescription[] = [];
  let tree: Classes["tree"];
  const { headers } = await readRecords(input, "classes", {
    record(record, line) {
      if ("tree" in record) tree = record.tree as Classes["tree"];
      else if ("label" in record && !("verb" in record)) descriptions.push(record as unknown as ClassDescription);
      else if (typeof record.verb === "string" && (typeof record.class === "string" || record.class === null)) {
        members.push(record as unknown as Member);
      } else throw malformed("class member", line);
    },
  });
  if (headers.length > 1) {
    throw new VerbclassError(`found ${headers.length} streams of classes, expected one`, "Give them one at a time", {
      file: input.name,
    });
  }
  return { kind: "classes", settings: headers[0].settings, members, descriptions, tree };
}

async function readClassTable(input: Input): Promise<Classes> {
  const rows = await readSheet(input, ["verb", "class"]);
  if (!rows.some(({ cells }) => cells[1])) {
    throw new VerbclassError("found no classes", "Give a table with a verb and its class on each row", {
      file: input.name,
    });
  }
  const members = new Map<string, Member>();
  /** Names that differ in letter case, width or a final full stop alone are one class, spelt as it first was. */
  const names = new Map<string, string>();
  for (const { cells, line } of rows) {
    const [verb, written = ""] = cells;
    if (!verb) continue;
    if (cells.length === 1 && /[ ,;]/.test(verb)) {
      throw new VerbclassError(
        `found ${quote(verb)} in one column, expected a verb and its class`,
        "Separate them as in the other rows",
        { file: input.name, line },
      );
    }
    const key = written.normalize("NFKC").toLowerCase().replace(/\.$/, "");
    const name = names.get(key) ?? written;
    names.set(key, name);
    const member = members.get(verb);
    if (!member?.class) members.set(verb, { verb, class: name || null });
    else if (name && name !== member.class && !member.also?.some((other) => other.class === name)) {
      member.also = [...(member.also ?? []), { class: name }];
    }
  }
  return { kind: "classes", settings: {}, members: [...members.values()], descriptions: [] };
}
