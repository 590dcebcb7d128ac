import { fstatSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { TICKER } from "../installation.ts";
import { printable } from "./printable.ts";
import { StatusLine } from "./status-line.ts";

const BAR_WIDTH = 20;

const bar = (share: number) => `[${"=".repeat(share * BAR_WIDTH).padEnd(BAR_WIDTH)}] ${Math.floor(share * 100)}%`;

/** Notes on standard error and, where that is a terminal, a line with the time, the phase, and how much has been read. */
export class Progress {
  private display: { line: StatusLine; ticker: Worker } | undefined;
  /** When the present pass over the input started, and how far it has come. */
  private pass = { started: Date.now(), bytes: 0 };

  private isPiping = false;
  private lastNote = "";

  constructor(private readonly quiet: boolean) {
    if (quiet || !process.stderr.isTTY || process.env.TERM === "dumb") return;
    const line = new StatusLine();
    const workerData = { shared: line.shared, started: Date.now(), columns: process.stderr.columns || 80 };
    // The work does not depend on the line, so it goes on if the thread fails.
    const ticker = new Worker(TICKER, { workerData, execArgv: [] }).on("error", () => {});
    ticker.unref();
    this.display = { line, ticker };
  }

  phase(name: string): void {
    this.pass = { started: Date.now(), bytes: 0 };
    this.show(name);
  }

  update(bytes: number, total: number | undefined): void {
    if (!this.display) return;
    if (bytes < this.pass.bytes) this.phase("reading");
    this.pass.bytes = bytes;
    const rate = bytes / (Math.max(1, Date.now() - this.pass.started) / 1000);
    const read = `${(bytes / 1e6).toFixed(0)} MB, ${(rate / 1e6).toFixed(0)} MB/s`;
    this.show(
      total && bytes
        ? `reading ${bar(bytes / total)}, ${read}, ${Math.round((total - bytes) / rate)} s left`
        : `reading ${read}`,
    );
  }

  note(message: string): void {
    // A command may read its input twice, and the second pass has nothing new to say.
    if (this.quiet || message === this.lastNote) return;
    this.lastNote = message;
    const write = () => process.stderr.write(`verbclass: ${printable(message)}\n`);
    if (this.display) this.display.line.makeWay(write);
    else write();
  }

  /**
   * Passes on the pieces of a result for standard output. On the terminal, the line gives way to the first of them. A
   * pipe may end in a pager, so from then on the line is drawn only when there is news.
   */
  async *beside<Piece>(pieces: Iterable<Piece> | AsyncIterable<Piece>): AsyncGenerator<Piece> {
    for await (const piece of pieces) {
      if (process.stdout.isTTY) this.stop();
      else if (this.display && !this.isPiping && !fstatSync(1).isFile()) {
        this.isPiping = true;
        this.show("");
        this.display.line.makeWay(() => {});
      }
      yield piece;
    }
  }

  private show(text: string): void {
    this.display?.ticker.postMessage({ text, once: this.isPiping });
  }

  /** Ends the line. Notes are still printed. */
  stop(): void {
    this.display?.line.close();
    void this.display?.ticker.terminate();
    this.display = undefined;
  }
}
