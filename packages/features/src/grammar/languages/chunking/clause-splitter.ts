import type { Cascade, Chunk } from "./cascade.ts";

/** The chunks of one clause, and the border that opened it. */
export interface Segment {
  opener: Chunk | undefined;
  chunks: Chunk[];
}

const isBorder = ({ category }: Chunk) =>
  category === "Border" || category === "Coordinate" || category === "Subordinate" || category === "Complement";
const isSeparator = ({ category }: Chunk) => category === "Comma" || category === "Conj";
const isVerb = ({ category }: Chunk) => category === "Verb" || category === "Aux";

/**
 * A clause has one finite verb. Where two have no border between them, the one punctuation mark or conjunction
 * between them becomes one (Sass 2007, section 2).
 * @param force Whether to split also where there are several, at the last, or none, before the second verb.
 */
export function separateVerbs(chunks: readonly Chunk[], cascade: Cascade, force: boolean): Chunk[] {
  const result: Chunk[] = [];
  let separators: number[] | undefined;
  for (const chunk of chunks) {
    if (isBorder(chunk)) separators = undefined;
    else if (isSeparator(chunk)) separators?.push(result.length);
    else if (isVerb(chunk)) {
      const last = separators?.at(-1);
      if (last !== undefined && (force || separators!.length === 1)) {
        const separator = result[last];
        result[last] = cascade.recast(separator, separator.category === "Conj" ? "Coordinate" : "Border");
      } else if (separators && force) result.push(cascade.recast(chunk, "Border"));
      separators = [];
    }
    result.push(chunk);
  }
  return result;
}

/** Cuts at the borders. A clause that a subordinate one interrupts before its verb is put together again. */
export function segmentsOf(chunks: readonly Chunk[]): Segment[] {
  const segments: Segment[] = [{ opener: undefined, chunks: [] }];
  for (const chunk of chunks) {
    if (isBorder(chunk)) segments.push({ opener: chunk, chunks: [] });
    else segments.at(-1)!.chunks.push(chunk);
  }
  for (const [place, { opener, chunks: own }] of segments.entries()) {
    const [begun, inserted] = [segments[place - 2], segments[place - 1]];
    const resumes = opener?.category === "Border" && inserted?.opener?.category === "Subordinate";
    if (!resumes || !begun || begun.chunks.some(isVerb) || !own.some(isVerb)) continue;
    segments[place] = { opener: begun.opener, chunks: [...begun.chunks.splice(0), ...own] };
  }
  return segments;
}
