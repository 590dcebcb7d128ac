/** A plugin by name, optionally with options: `pp` or `pp:top=20,verbs=5`. */
export type Choice = string;

export function nameOf(choice: Choice): string {
  return choice.split(":", 1)[0];
}
