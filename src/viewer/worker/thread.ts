// What a thread of `threads.ts` runs. Each message brings a job, and the port on which its tasks will come.

import { jobServices } from '../../analysis/jobs.ts';
import { ByteSource } from '../../base/bytes/source.ts';
import { serveTasks } from '../../base/threads/serve.ts';
import { browserHost } from './browser-host.ts';

const services = jobServices(browserHost, (shared) => ByteSource.of(shared as Uint8Array));

// Unlike Node, a browser tells a worker's parent nothing of these, which would leave it waiting.
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  reportError(event.reason);
});

addEventListener('message', ({ data, ports: [port] }) => {
  const hear = serveTasks(port, services, data);
  port.onmessage = (event) => hear(event.data);
});
