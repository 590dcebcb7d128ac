import { defineClusterer, seededRandom } from "@verbclass/core";
import { chooseK } from "../hierarchy/choose-k.ts";
import { inSpace } from "../task-space.ts";

/**
 * The baseline of Schulte im Walde (2006, section 3). Each item draws its cluster independently, so some may stay
 * empty.
 */
export const random = defineClusterer({
  name: "random",
  summary: "Assigns each verb to a random cluster",
  ignoresStart: true,
  create(_, context) {
    const draw = (size: number, k: number) => {
      const next = seededRandom(context.seed);
      return { assignment: new Int32Array(size).map(() => Math.floor(next() * k)) };
    };
    const drawWithoutK = inSpace(context, (space) => draw(space.size, chooseK(space.pairs())));
    return (task) => (task.k === undefined ? drawWithoutK(task) : draw(task.items.length, task.k));
  },
});
