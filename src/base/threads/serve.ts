// A worker thread: it runs one service's tasks, one at a time and in order.

import { type Batch, type FromWorker, faultOf, type Part, type ToWorker } from './messages.ts';
import type { Link, PoolRequest, Service } from './pool.ts';

export type AnyService = Service<never, never, unknown>;
export type Services = Record<string, () => Promise<AnyService>>;

interface Port {
  postMessage(message: FromWorker<unknown>, transfer: ArrayBuffer[]): void;
}

const MESSAGE_BYTES = 2 ** 20;
/** A transfer detaches its buffer, after which every typed array on the thread is slower. That costs more than a copy. */
const MAX_COPIED_BYTES = 2 ** 18;
/** Output that is sent and not yet taken, as when it waits its turn or for a slow pipe. */
const MAX_UNTAKEN_BYTES = 32 * 2 ** 20;

class PortLink implements Link<unknown> {
  private parts: Part<unknown>[] = [];
  private current: Part<unknown> = { id: -1, pieces: [], bytes: 0 };
  private buffers: ArrayBuffer[] = [];
  private unsentBytes = 0;
  private untakenBytes = 0;
  private room: { promise: Promise<void>; open(): void } | undefined;
  private readonly asking: ((answer: unknown) => void)[] = [];

  constructor(private readonly port: Port) {}

  async run(batch: Batch, serve: (message: never) => Promise<void>): Promise<void> {
    for (const { id, message } of batch) {
      this.current = { id, pieces: [], bytes: 0 };
      const fault = await serve(message as never).then(() => undefined, faultOf);
      this.parts.push({ ...this.current, isDone: true, fault });
    }
    this.flush(true);
  }

  send(piece: unknown): Promise<void> | undefined {
    this.current.pieces.push(piece);
    if (!(piece instanceof Uint8Array)) return undefined;
    if (piece.length > MAX_COPIED_BYTES) this.buffers.push(piece.buffer as ArrayBuffer);
    this.current.bytes += piece.length;
    this.unsentBytes += piece.length;
    if (this.unsentBytes >= MESSAGE_BYTES) {
      this.parts.push(this.current);
      this.current = { id: this.current.id, pieces: [], bytes: 0 };
      this.flush(false);
    }
    if (this.untakenBytes > MAX_UNTAKEN_BYTES && !this.room) {
      let open = (): void => {};
      const promise = new Promise<void>((resolve) => {
        open = resolve;
      });
      this.room = { promise, open };
    }
    return this.room?.promise;
  }

  ask(question: string): Promise<unknown> {
    this.port.postMessage({ id: this.current.id, question }, []);
    return new Promise((resolve) => this.asking.push(resolve));
  }

  hear(answer: unknown): void {
    this.asking.shift()?.(answer);
  }

  noteTaken(bytes: number): void {
    this.untakenBytes -= bytes;
    if (this.untakenBytes > MAX_UNTAKEN_BYTES) return;
    this.room?.open();
    this.room = undefined;
  }

  private flush(endsBatch: boolean): void {
    this.port.postMessage({ parts: this.parts, endsBatch }, this.buffers);
    this.untakenBytes += this.unsentBytes;
    [this.parts, this.buffers, this.unsentBytes] = [[], [], 0];
  }
}

/** Returns what to do with each message that arrives at the port. */
export function serveTasks(
  port: Port,
  services: Services,
  { service, setup }: Pick<PoolRequest, 'service' | 'setup'>,
): (message: ToWorker) => void {
  const link = new PortLink(port);
  const started = services[service]().then((start) => start(setup as never, link));
  let previous: Promise<unknown> = started;
  return (message) => {
    if ('batch' in message) previous = previous.then(async () => link.run(message.batch, await started));
    else if ('answer' in message) link.hear(message.answer);
    else link.noteTaken(message.takenBytes);
  };
}
