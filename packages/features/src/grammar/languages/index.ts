import { english } from "./english/english.ts";
import { german } from "./german/german.ts";
import { hungarian } from "./hungarian/hungarian.ts";
import { universal } from "./universal/universal.ts";

export * from "./chunking/cascade.ts";
export * from "./chunking/chunker.ts";
export * from "./filler.ts";
export { GERMAN_FRAMES } from "./german/frames.ts";
export type { LanguageRules } from "./universal/rules.ts";
export { universalGrammar } from "./universal/universal.ts";

export const languages = [german, english, hungarian, universal];
export type { WordTest } from "./chunking/word-test.ts";
