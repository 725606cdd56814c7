// A browser's files as `ByteSource`s. A worker may block, so reads stay synchronous and no file is loaded whole.

import { BlockCache } from '../../bytes/block-cache.ts';
import { InputError } from '../../bytes/errors.ts';
import { ByteSource } from '../../bytes/source.ts';
import { decodeText } from '../../bytes/text.ts';
import type { SessionFile } from '../protocol.ts';

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

/** Each read is a round trip to another process, which costs as much as copying about this many bytes. */
const BLOCK_BYTES = 2 ** 18;
const MAX_READ_BYTES = 2 ** 26;

function readBlob(blob: Blob, offset: number, length: number): ArrayBuffer {
  return new FileReaderSync().readAsArrayBuffer(blob.slice(offset, offset + length));
}

function readServed(url: string, offset: number, length: number): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.open('GET', `${url}?offset=${offset}&length=${length}`, false);
  request.responseType = 'arraybuffer';
  request.send();
  if (request.status !== 200) throw new InputError('unreadable', decodeText(new Uint8Array(request.response)));
  return request.response;
}

export function sourceOf({ data, sizeBytes }: SessionFile): ByteSource {
  const readInto = (target: Uint8Array, offset: number): void => {
    try {
      for (let filled = 0; filled < target.length; filled += MAX_READ_BYTES) {
        const range = [offset + filled, Math.min(MAX_READ_BYTES, target.length - filled)] as const;
        target.set(
          new Uint8Array(data instanceof Blob ? readBlob(data, ...range) : readServed(data, ...range)),
          filled,
        );
      }
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      const reason = data instanceof Blob ? 'it has changed or gone since it was opened' : 'kernscope view has stopped';
      throw new InputError('unreadable', `cannot read it: ${reason}`);
    }
  };
  return new ByteSource(new BlockCache(readInto, sizeBytes, BLOCK_BYTES), sizeBytes);
}
