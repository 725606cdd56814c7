// Metadata that has been taken out of its code object: the 2016 stream, or any of the YAML forms.

import type { ByteSink } from '../../bytes/sink.ts';
import type { ByteSource } from '../../bytes/source.ts';
import type { DeviceCode } from '../../model/kernel.ts';
import type { CodeOptions, Input } from '../format.ts';
import { type AmdgpuMetadata, writeMetadata } from './metadata.ts';
import { recordsOf } from './records.ts';
import { parseStream2016 } from './stream-2016.ts';
import { statedTarget } from './target.ts';

export async function readBareMetadata(source: ByteSource): Promise<AmdgpuMetadata> {
  const isStream = source.read(0, 1, 'the metadata')[0] === 1;
  if (isStream) return { form: '2016', stream: parseStream2016(source.cursor(0, source.size, 'the metadata')) };
  return (await import('./yaml-metadata.ts')).parseYamlMetadata(source.text(), { line: 1 });
}

export async function deviceCode({ source }: Input, { wantsDetails }: CodeOptions): Promise<DeviceCode> {
  const metadata = await readBareMetadata(source);
  return { kind: 'native', vendor: 'amd', ...statedTarget([metadata]), kernels: recordsOf(metadata, wantsDetails) };
}

export async function dump({ source }: Input, out: ByteSink): Promise<void> {
  await writeMetadata(await readBareMetadata(source), out);
}
