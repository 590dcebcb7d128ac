import { text } from "node:stream/consumers";
import { causeOf, type Input, VerbclassError } from "@verbclass/core";
import type { GoldFormat } from "../gold.ts";

/** VerbNet writes phrasal verbs as `give_up` or `give-up`; the hyphen of `cross-examine` stays. */
const PHRASAL = /_|-(?=(away|back|down|in|off|on|out|over|through|up)$)/g;

async function readClass(input: Input, classes: Map<string, string[]>): Promise<void> {
  const { SaxesParser } = await import("saxes");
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

/** VerbNet's XML, a file for each class. The members of a subclass belong to its top class. */
export const verbnet: GoldFormat = {
  async read(inputs) {
    let classes: Map<string, string[]> | undefined;
    for (const input of inputs) {
      if (!/<VNCLASS\s/.test(await input.head())) continue;
      classes ??= new Map();
      await readClass(input, classes);
    }
    return classes;
  },
};
