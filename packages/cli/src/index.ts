/// <reference types="node" preserve="true" />
// All that the package exports. Each name is listed, so that none is exported by accident.
export * from "./library/commands.ts";
export * from "./library/plugins.ts";
export * from "./library/toolkit.ts";
