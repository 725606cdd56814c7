/** As the built page holds it: the script of `worker/launch.ts`, and the chunks that it loads, as JSON. */
export interface WorkerCode {
  launch: string;
  chunks: string;
}

/** A page from disk has no origin, so each worker can start others only from a blob of its own. */
export function launchWorker(code: WorkerCode, entry: 'main' | 'thread'): Worker {
  const url = URL.createObjectURL(new Blob([code.launch], { type: 'text/javascript' }));
  const worker = new Worker(url);
  worker.postMessage({ code, entry });
  return worker;
}
