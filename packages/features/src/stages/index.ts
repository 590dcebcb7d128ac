import { frames } from "./frames.ts";
import { pp } from "./pp.ts";

export const stages = [frames, pp];
