import type { SingleBar } from "cli-progress";
import { printable } from "./printable.ts";

/** A run that is over sooner shows no bar. */
const DELAY_MS = 400;

/** Notes on standard error and, where that is a terminal, a bar with rate and time left. */
export class Progress {
  private readonly started = Date.now();
  private shown = false;

  private constructor(
    private readonly quiet: boolean,
    private readonly bar: SingleBar | undefined,
  ) {}

  static async create(quiet: boolean): Promise<Progress> {
    if (quiet || !process.stderr.isTTY) return new Progress(quiet, undefined);
    const { SingleBar, Format } = (await import("cli-progress")).default;
    const bar = new SingleBar({
      clearOnComplete: true,
      linewrap: true,
      barsize: 30,
      format(options, { progress, value, eta }, { rate, sized }) {
        const read = `${(value / 1e6).toFixed(0)} MB, ${rate} MB/s`;
        if (!sized) return read;
        return `[${Format.BarFormat(progress, options)}] ${Math.floor(progress * 100)}%, ${read}, ${eta} s left`;
      },
    });
    return new Progress(quiet, bar);
  }

  update(bytes: number, total: number | undefined): void {
    const elapsed = Date.now() - this.started;
    if (!this.bar || elapsed < DELAY_MS) return;
    const payload = { rate: (bytes / elapsed / 1000).toFixed(0), sized: total !== undefined };
    if (this.shown) this.bar.update(bytes, payload);
    else this.bar.start(total ?? Number.MAX_SAFE_INTEGER, bytes, payload);
    this.shown = true;
  }

  note(message: string): void {
    this.stop();
    if (!this.quiet) process.stderr.write(`verbclass: ${printable(message)}\n`);
  }

  stop(): void {
    if (this.shown) this.bar?.stop();
    this.shown = false;
  }
}
