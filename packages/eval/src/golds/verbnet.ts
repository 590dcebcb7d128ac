import type { GoldFormat } from "../gold.ts";

/** VerbNet's XML, a file for each class. The members of a subclass belong to its top class. */
export const verbnet: GoldFormat = {
  async read(inputs) {
    let classes: Map<string, string[]> | undefined;
    for (const input of inputs) {
      if (!/<VNCLASS\s/.test(await input.head())) continue;
      const { readClass } = await import("./verbnet-class.ts");
      classes ??= new Map();
      await readClass(input, classes);
    }
    return classes;
  },
};
