import { canonical, dictionary } from "../../base/dictionary.ts";

/** A part of speech with its morphology. All tokens with the same analysis share one. */
export class Tag {
  /** The universal part of speech, or "". */
  readonly upos: string;
  /** The tagset's own part of speech, or "". */
  readonly xpos: string;
  readonly features: ReadonlyMap<string, string>;
  /** As in `Acc`, or `Acc,Dat` when it is ambiguous. */
  readonly case: string | undefined;
  /** @internal What each `perSymbol` function has made of this tag. */
  readonly derived: unknown[] = [];

  /** @param feats In UD's notation, as in `Case=Nom|Number=Sing`. */
  constructor(upos: string, xpos: string, feats: string) {
    this.upos = canonical(upos === "_" ? "" : upos);
    this.xpos = canonical(xpos === "_" ? "" : xpos);
    const pairs = feats.split("|").map((pair) => pair.split("=").map(canonical));
    this.features = new Map(pairs.flatMap(([name, value]) => (name && value ? [[name, value] as const] : [])));
    this.case = this.features.get("Case");
  }
}

let derivations = 0;

/** Wraps a function of a tag, a label or a word so that it runs once for each distinct one. */
export function perSymbol<Key extends Tag | string, Value extends NonNullable<unknown>>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const place = derivations++;
  const known = dictionary<Value>();
  function remember(key: Key): Value {
    const value = compute(key);
    if (typeof key === "string") known[key] = value;
    else key.derived[place] = value;
    return value;
  }
  return (key) => (typeof key === "string" ? known[key] : (key.derived[place] as Value | undefined)) ?? remember(key);
}
