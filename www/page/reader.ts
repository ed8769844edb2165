import { InputError } from "../api/input-error.js";
import { start } from "../api/wasm.js";
import type { BackgroundReader } from "../figure/row-input.js";
import type { Job, Reply } from "./reader-worker.js";
import ReaderWorker from "./reader-worker.js?worker&inline";

/** Each job has its own worker: ending it cancels the job, and gives back the memory. */
export const readInWorker: BackgroundReader = (source, { countFirst }, signal) => {
  const worker = new ReaderWorker();
  return new Promise<Reply>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = signal.onabort = reject;
    worker.postMessage({ module: start(), source, countFirst } satisfies Job);
  })
    .then((reply) => {
      if ("nums" in reply) return reply;
      throw reply instanceof Error ? reply : new InputError(reply);
    })
    .finally(() => worker.terminate());
};
