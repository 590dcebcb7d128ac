import { type Citation, compareText, type Example, ranked, runningText } from "@verbclass/core";

const FILLERS_SHOWN = 5;
const EXAMPLES_SHOWN = 2;

export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** The fillers and sentences that are gathered for one entry. */
export class Evidence {
  private readonly heads = new Map<string, Map<string, number>>();
  private readonly sentences: { example: Example; merit: number }[] = [];

  addHead(slot: string, head: string, count: number): void {
    const heads = this.heads.get(slot) ?? new Map<string, number>();
    this.heads.set(slot, heads.set(head, (heads.get(head) ?? 0) + count));
  }

  /** @param merit Sentences with a higher one are shown first. */
  addExamples(examples: readonly Example[], merit: number): void {
    for (const example of examples) this.sentences.push({ example, merit });
  }

  get fillers(): Record<string, string[]> {
    const commonest = (heads: Map<string, number>) =>
      ranked(heads)
        .slice(0, FILLERS_SHOWN)
        .map(([head]) => head);
    const place = (slot: string) => ["object", "subject"].indexOf(slot);
    const slots = [...this.heads].sort(([a], [b]) => place(b) - place(a) || compareText(a, b));
    return Object.fromEntries(slots.map(([slot, heads]) => [slot, commonest(heads)]));
  }

  get examples(): Citation[] {
    this.sentences.sort((a, b) => b.merit - a.merit || a.example.rank - b.example.rank);
    const shown: Example[] = [];
    for (const { example } of this.sentences) {
      if (shown.length < EXAMPLES_SHOWN && shown.every(({ text }) => text !== example.text)) shown.push(example);
    }
    return shown.map(({ text, id }) => ({ text: runningText(text), ...(id !== undefined && { id }) }));
  }
}
