export * from "./clause-query.ts";
export * from "./compare.ts";
export * from "./concordance.ts";
export * from "./consult.ts";
export * from "./contrast.ts";
export * from "./induce.ts";
export { ownPrepositions } from "./own-prepositions.ts";
export * from "./read-lexicon.ts";
export { typedFrame } from "./typed-frames.ts";
