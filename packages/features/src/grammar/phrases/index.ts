import { treeReaders } from "@verbclass/core";

export const phraseReaders = treeReaders(async () => (await import("./convert.ts")).convertTree);
