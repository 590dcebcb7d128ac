import { JsonBytes } from "../io/json-bytes.ts";
import { type Clause, detach, isSameSentence, type Provenance } from "./clause.ts";

/** Writes clauses as lines of JSON. The clauses of a sentence all repeat it, so it is encoded once and then copied. */
export class ClauseWriter extends JsonBytes {
  /** The sentence of the clause that is being written. */
  private current: Provenance | undefined = undefined;
  /** The sentence that was encoded last: the object that it came from, a copy of that, and where its bytes lie. */
  private last: { source: Provenance; sentence: Provenance; start: number; end: number } | undefined = undefined;

  write(clause: Clause): void {
    this.current = clause.sentence;
    super.object(clause);
    this.endLine();
  }

  override take(): Buffer {
    this.last = undefined;
    return super.take();
  }

  protected override object(record: object): void {
    const { current, last, size: start } = this;
    if (record !== current) super.object(record);
    else if (last?.source === current && isSameSentence(last.sentence, current)) this.copy(this, last.start, last.end);
    else {
      const sentence = detach(current);
      super.object(sentence);
      this.last = { source: current, sentence, start, end: this.size };
    }
  }
}
