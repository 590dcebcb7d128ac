import { text } from "node:stream/consumers";
import { causeOf, type Input, VerbclassError } from "@verbclass/core";
import { SaxesParser } from "saxes";

/** VerbNet writes phrasal verbs as `give_up` or `give-up`; the hyphen of `cross-examine` stays. */
const PHRASAL = /_|-(?=(away|back|down|in|off|on|out|over|through|up)$)/g;

/** Adds the class of one file to the classes of each of its members. */
export async function readClass(input: Input, classes: Map<string, string[]>): Promise<void> {
  const parser = new SaxesParser();
  let name = "";
  parser.on("opentag", ({ name: element, attributes }) => {
    if (element === "VNCLASS") name = attributes.ID ?? input.name;
    if (element !== "MEMBER" || !attributes.name) return;
    const verb = attributes.name.replace(/^\?/, "").replace(PHRASAL, " ").toLowerCase().normalize();
    classes.set(verb, [...new Set([...(classes.get(verb) ?? []), name])]);
  });
  const xml = await text(input.chunks());
  try {
    parser.write(xml).close();
  } catch (error) {
    const cause = causeOf(error).replace(/^\d+:\d+: |\.$/g, "");
    throw new VerbclassError(`the XML cannot be read (${cause})`, "Check that the file is whole", {
      file: input.name,
      line: parser.line,
    });
  }
}
