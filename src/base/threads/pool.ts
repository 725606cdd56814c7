// Work for other threads. Whatever passes between them is plain data.

export type Awaitable<T> = T | Promise<T>;

export interface Task<Message> {
  message: Message;
  /** Buffers in the message that the sender gives up, which saves copying them. */
  transfer: ArrayBuffer[];
  /** The size of its input, once unpacked. */
  bytes: number;
  isPacked?: boolean;
  answer?(question: string): Promise<unknown>;
}

export interface Pool<Message, Piece> {
  readonly threads: number;
  /** What the task sends, as it comes. Each thread takes its tasks in the order of these calls: read them in it too. */
  run(task: Task<Message>): AsyncIterable<Piece[]>;
  /** Ends the threads, and whatever they are doing. */
  close(): void;
}

export interface PoolRequest {
  /** A name in the threads' `Services`. */
  service: string;
  setup: unknown;
  /** Tasks travel together up to this size, since a message takes longer than a small task. */
  batchBytes: number;
  /** The work in sight, over the least that repays starting threads. */
  load: number;
  /** The most threads that this work is worth, unless the user asks for more. */
  mostThreads: number;
}

/** A thread's side of its current task. */
export interface Link<Piece> {
  /** A piece that is a `Uint8Array` is given up, buffer and all. Waiting for the result keeps few of those in hand. */
  send(piece: Piece): Awaitable<void>;
  ask(question: string): Promise<unknown>;
}

export type Service<Setup, Message, Piece> = (
  setup: Setup,
  link: Link<Piece>,
) => Awaitable<(message: Message) => Promise<void>>;
