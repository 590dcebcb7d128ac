import type { Token } from "@verbclass/core";

/** Wraps a function of a label so that it runs once for each distinct one, and is an array look-up after that. */
export function perLabel<Value>(compute: (label: string) => Value): (token: Token) => Value {
  const labels: string[] = [];
  const values: Value[] = [];
  return ({ label, labelId }) => {
    if (labels[labelId] !== label) {
      labels[labelId] = label;
      values[labelId] = compute(label);
    }
    return values[labelId];
  };
}
