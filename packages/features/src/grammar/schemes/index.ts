import { clearnlp } from "./clearnlp.ts";
import { parzu } from "./parzu.ts";
import { tiger } from "./tiger.ts";
import { ud } from "./ud.ts";

export * from "./content-heads.ts";
export * from "./function-heads.ts";

export const schemes = [ud, tiger, parzu, clearnlp];
