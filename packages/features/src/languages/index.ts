import { english } from "./english.ts";
import { german } from "./german/german.ts";
import { universal } from "./universal/universal.ts";

export * from "./filler.ts";
export { GERMAN_FRAMES } from "./german/frames.ts";
export type { LanguageRules } from "./universal/rules.ts";
export { universalGrammar } from "./universal/universal.ts";

export const languages = [german, english, universal];
