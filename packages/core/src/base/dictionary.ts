/** V8 keeps one copy of each property name, so a text that has been one compares with a literal by address. */
export function canonical(text: string): string {
  const holder = dictionary<number>();
  holder[text] = 0;
  return Object.keys(holder)[0];
}

export type Dictionary<Value> = Record<string, Value | undefined>;

/** An object without a prototype finds a word by its address, where a Map would compare letters. */
export function dictionary<Value>(): Dictionary<Value> {
  return Object.create(null);
}
