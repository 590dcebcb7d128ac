/** Tokens that follow the word before them without a space: punctuation, and clitics such as `'s`, `n't` and `-e`. */
const ATTACHED = /^(?:[.,;:!?…)\]}]+|['’](?:s|ll|re|ve|d|m|n)|n['’]t|-e)$/;
const OPENING = /^[([{¿¡]$/;
const CLAUSE_END = /^[.,;!?…]+$/;

/** The marks that can close each quotation mark that can open. German writes „…“ and »…«, English “…”, French «…». */
const CLOSERS = new Map(
  Object.entries({
    "„": '“”"',
    "‚": "‘’'",
    "“": "”",
    "‘": "’",
    "»": "«",
    "«": "»",
    "›": "‹",
    "‹": "›",
    '"': '"',
    "'": "'",
  }),
);
const QUOTE = /^[„‚“”‘’»«›‹"']$/;

/** Whether a quotation mark that closes no open quotation begins one. It may end one from an earlier sentence. */
function opensQuotation(tokens: readonly string[], at: number): boolean {
  const [before, mark, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!CLOSERS.has(mark) || after === undefined) return false;
  if (before === undefined || mark === "„" || mark === "‚") return true;
  if (ATTACHED.test(after)) return false;
  const partners = tokens.slice(at + 1, at + 200).filter((token) => QUOTE.test(token));
  const paired = partners.filter((token) => CLOSERS.get(mark)!.includes(token)).length;
  if (paired > 0 && partners.length % 2 === 1) return true;
  return mark !== "'" && !CLAUSE_END.test(before) && (before === ":" || mark !== "«");
}

/** The tokens, each with the space that it has before it in running text. */
export function spacedTokens(tokens: readonly string[]): string[] {
  const open: string[] = [];
  let joined = true;
  return tokens.map((token, at) => {
    let attached = ATTACHED.test(token);
    let opens = OPENING.test(token);
    if (QUOTE.test(token)) {
      const closes = open.length > 0 && CLOSERS.get(open.at(-1)!)!.includes(token);
      opens = !closes && opensQuotation(tokens, at);
      attached = !opens;
      if (closes) open.pop();
      if (opens) open.push(token);
    }
    const spaced = joined || attached ? token : ` ${token}`;
    joined = opens;
    return spaced;
  });
}

/** A sentence whose tokens are joined by spaces, as a person would write it. */
export function runningText(text: string): string {
  return spacedTokens(text.split(" ")).join("");
}
