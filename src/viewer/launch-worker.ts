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

/** Tells of a fault that the worker did not catch, which then goes no further. One that cannot load gives no reason. */
export function onFault(worker: Worker, tell: (reason: string) => void): void {
  worker.onerror = (event) => {
    event.preventDefault();
    tell(event.message ?? "the browser would not start a worker; the site's content security policy may forbid it");
  };
}
