import { type Context, type Counts, countView, defineStage, withView } from "@verbclass/core";

/** The closed list of frames of the counts' language, if it has one. */
export function frameInventory(counts: Counts, { registry }: Context): readonly string[] {
  return registry.find("language", counts.settings.lang ?? "")?.frames ?? [];
}

export const frames = defineStage({
  name: "frames",
  summary: "D1: how often each verb has each frame",
  tables: ["frames"],
  create:
    (_, context) =>
    ({ counts, verbs, views }) => {
      const table = counts.table("frames");
      const inventory = frameInventory(counts, context);
      const view = countView("frames", verbs, (verb, add, row) => {
        if (row === 0) for (const frame of inventory) add(frame, 0);
        table.forEach(verb, add);
      });
      return withView(views, view);
    },
});
