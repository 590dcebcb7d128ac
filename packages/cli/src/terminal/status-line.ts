// The line at the foot of a terminal that says what a command is doing. A thread of its own draws it, so that it goes
// on while the main thread computes. The two share some memory, which holds a lock and whether the line is showing.
import { writeSync } from "node:fs";

const LOCK = 0;
const SHOWING = 1;
const ERASE = "\r\u001b[K";

export class StatusLine {
  constructor(readonly shared: Int32Array = new Int32Array(new SharedArrayBuffer(8))) {}

  draw(text: string): void {
    this.alone(() => {
      writeSync(2, ERASE + text);
      this.shared[SHOWING] = 1;
    });
  }

  /** Erases the line, and keeps it away while `write` prints something that is to stay. */
  makeWay(write: () => void): void {
    this.alone(() => {
      this.erase();
      write();
    });
  }

  /** Erases the line for good. The lock is never given back, so the other thread cannot draw again. */
  close(): void {
    this.lock();
    this.erase();
  }

  private erase(): void {
    if (this.shared[SHOWING]) writeSync(2, ERASE);
    this.shared[SHOWING] = 0;
  }

  private lock(): void {
    while (Atomics.compareExchange(this.shared, LOCK, 0, 1) !== 0) Atomics.wait(this.shared, LOCK, 1);
  }

  private alone(work: () => void): void {
    this.lock();
    try {
      work();
    } finally {
      Atomics.store(this.shared, LOCK, 0);
      Atomics.notify(this.shared, LOCK);
    }
  }
}
