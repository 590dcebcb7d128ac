import { clearnlp } from "./clearnlp.ts";
import { conll2008 } from "./conll2008.ts";
import { parzu } from "./parzu.ts";
import { stanford } from "./stanford.ts";
import { szeged } from "./szeged.ts";
import { tiger } from "./tiger.ts";
import { ud } from "./ud.ts";

export * from "./content-heads.ts";
export * from "./function-heads.ts";

export const schemes = [ud, tiger, parzu, clearnlp, conll2008, szeged, stanford];
