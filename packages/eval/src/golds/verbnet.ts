import { readElements, type XmlElement } from "@verbclass/core";
import type { GoldFormat } from "../gold.ts";

/** VerbNet writes phrasal verbs as `give_up` or `give-up`; the hyphen of `cross-examine` stays. */
const PHRASAL = /_|-(?=(away|back|down|in|off|on|out|over|through|up)$)/g;

function topClassOf({ name, attributes, parent }: XmlElement): string | undefined {
  return name === "VNCLASS" ? attributes.ID : parent && topClassOf(parent);
}

/** VerbNet's XML, a file for each class. The members of a subclass belong to its top class. */
export const verbnet: GoldFormat = {
  async read(inputs) {
    let found = false;
    const classes = new Map<string, string[]>();
    for (const input of inputs) {
      if (!/<VNCLASS\s/.test(await input.head())) continue;
      found = true;
      await readElements(input, ["MEMBER"], (member) => {
        const verb = member.attributes.name?.replace(/^\?/, "").replace(PHRASAL, " ").toLowerCase().normalize();
        if (verb) classes.set(verb, [...new Set([...(classes.get(verb) ?? []), topClassOf(member) ?? input.name])]);
      });
    }
    return found ? classes : undefined;
  },
};
