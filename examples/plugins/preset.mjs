// A preset is a whole method as plain data, chosen with `--preset mine`. Each clusterer starts from the one before.
import { definePreset } from "verbclass";

export default definePreset({
  name: "mine",
  summary: "D2 under the information radius",
  stages: ["pp:top=20"],
  clusterers: ["complete", "kmeans"],
  distance: "irad",
});
