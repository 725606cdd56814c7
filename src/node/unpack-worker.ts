// A worker thread's whole job: unpack the end of a buffer into its start, and hand the buffer back.

import { parentPort } from 'node:worker_threads';
import { InputError } from '../bytes/errors.ts';
import { type Codec, unpack } from '../bytes/unpack.ts';

export interface UnpackRequest {
  id: number;
  codec: Codec;
  buffer: ArrayBuffer;
  size: number;
  packedBytes: number;
}

export interface UnpackReply {
  id: number;
  buffer: ArrayBuffer;
  fault?: Pick<InputError, 'code' | 'message' | 'position'>;
}

parentPort?.on('message', async ({ id, codec, buffer, size, packedBytes }: UnpackRequest) => {
  const reply: UnpackReply = { id, buffer };
  try {
    await unpack(new Uint8Array(buffer, size, packedBytes), codec, size, new Uint8Array(buffer, 0, size));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reply.fault = { code: error.code, message: error.message, position: error.position };
  }
  parentPort?.postMessage(reply, [buffer]);
});
