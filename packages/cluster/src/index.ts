import type { Plugin } from "@verbclass/core";
import { distances } from "./distances.ts";
import { ward } from "./ward.ts";

export const clusterPlugins: Plugin[] = [...distances, ward];
