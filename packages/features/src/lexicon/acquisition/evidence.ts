import { type Citation, compareText, type Example, leading, runningText } from "@verbclass/core";
import { DefaultMap, MultiSet } from "mnemonist";

const FILLERS_SHOWN = 5;
const EXAMPLES_SHOWN = 2;

/** The fillers and sentences that are gathered for one entry. */
export class Evidence {
  private readonly heads = new DefaultMap<string, MultiSet<string>>(() => new MultiSet());
  private readonly sentences: { example: Example; merit: number }[] = [];

  addHead(slot: string, head: string, count: number): void {
    this.heads.get(slot).add(head, count);
  }

  /** @param merit Sentences with a higher one are shown first. */
  addExamples(examples: readonly Example[], merit: number): void {
    for (const example of examples) this.sentences.push({ example, merit });
  }

  get fillers(): Record<string, string[]> {
    const place = (slot: string) => ["object", "subject"].indexOf(slot);
    const slots = [...this.heads].sort(([a], [b]) => place(b) - place(a) || compareText(a, b));
    return Object.fromEntries(slots.map(([slot, heads]) => [slot, leading(heads.multiplicities(), FILLERS_SHOWN)]));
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
