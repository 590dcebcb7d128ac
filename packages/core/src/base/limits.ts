/** Input past one of these is refused. */
export const LIMITS = {
  /** Tokens in one sentence. */
  sentenceTokens: 20_000,
  /** Bytes in one line or one sentence. */
  unitBytes: 64 << 20,
  /** Bytes of a sentence's text or id that each of its clauses carries. The rest is left out, not refused. */
  quotedBytes: 4096,
  /** Levels of XML elements, or of JSON arrays and objects. */
  nesting: 500,
  /** Verbs in one clustering. */
  clusteredVerbs: 30_000,
} as const;
