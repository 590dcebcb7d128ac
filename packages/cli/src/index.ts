/// <reference types="node" preserve="true" />
// All that the package exports. Each name is listed, since whatever is exported must be kept.
export * from "./library/commands.ts";
export * from "./library/parts.ts";
export * from "./library/plugins.ts";
