import { german } from "./german/german.ts";

export * from "./filler.ts";
export { GERMAN_FRAMES } from "./german/frames.ts";

export const languages = [german];
