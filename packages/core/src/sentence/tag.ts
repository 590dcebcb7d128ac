/** V8 keeps one copy of each property name, so a text that has been one compares with a literal by address. */
export function canonical(text: string): string {
  return Object.keys({ [text]: 0 })[0]!;
}

/** A part of speech with its morphology. All tokens with the same analysis share one. */
export class Tag {
  /** The universal part of speech, or "". */
  readonly upos: string;
  /** The tagset's own part of speech, or "". */
  readonly xpos: string;
  readonly features: ReadonlyMap<string, string>;
  /** As in `Acc`, or `Acc,Dat` when it is ambiguous. */
  readonly case: string | undefined;

  /** @param feats In UD's notation, as in `Case=Nom|Number=Sing`. */
  constructor(upos: string, xpos: string, feats: string) {
    this.upos = canonical(upos === "_" ? "" : upos);
    this.xpos = canonical(xpos === "_" ? "" : xpos);
    const pairs = feats.split("|").map((pair) => pair.split("=").map(canonical));
    this.features = new Map(pairs.flatMap(([name, value]) => (name && value ? [[name, value] as const] : [])));
    this.case = this.features.get("Case");
  }
}

/** Wraps a function of a tag or a label so that it runs once for each distinct one. */
export function perSymbol<Key, Value extends NonNullable<unknown>>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = compute(key);
      known.set(key, value);
    }
    return value;
  };
}
