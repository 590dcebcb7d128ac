// The thread that draws the status line: the last text that it was sent, and the seconds since the command started.
import { parentPort, workerData } from "node:worker_threads";
import { StatusLine } from "./terminal/status-line.ts";

const INTERVAL_MS = 200;
/** A run that is over sooner shows no line. */
const DELAY_MS = 1000;

const { shared, started, columns } = workerData as { shared: Int32Array; started: number; columns: number };
const line = new StatusLine(shared);
let status = { text: "", once: false };

parentPort!.on("message", (latest: typeof status) => {
  status = latest;
});

setInterval(() => {
  if (Date.now() - started < DELAY_MS) return;
  // A line that wraps could not be erased.
  if (status.text) line.draw(`${Math.floor((Date.now() - started) / 1000)} s  ${status.text}`.slice(0, columns - 1));
  if (status.once) status.text = "";
}, INTERVAL_MS);
