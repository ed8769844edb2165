import { start } from "./core.js";
import type { Reading } from "./reading.js";
import type { ReadOptions } from "./types.js";
import type { Job } from "./worker.js";
import ReaderWorker from "./worker.js?worker&inline";

/** Each job has its own worker: ending it cancels the job, and gives back the memory. */
export function readInWorker(source: string | File, options: ReadOptions, signal: AbortSignal) {
  const worker = new ReaderWorker();
  return new Promise<Reading>((resolve, reject) => {
    worker.onmessage = ({ data }) => (data ? resolve(data) : reject());
    worker.onerror = signal.onabort = reject;
    worker.postMessage({ module: start(), source, options } satisfies Job);
  }).finally(() => worker.terminate());
}
