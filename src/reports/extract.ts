import type { Extraction } from '../analysis/build/extract.ts';
import { sumOf } from '../base/collections/group.ts';
import { describeOrigin } from '../model/diagnostic.ts';
import { formatBytes, plural } from '../model/quantity.ts';
import type { Report, Section } from '../model/report.ts';

const SHOWN_FILES = 20;

export function extractReport({ files, diagnostics }: Extraction, folder: string): Report {
  const total = formatBytes(sumOf(files, ({ sizeBytes }) => sizeBytes));
  const sections = (): Section[] => [
    { kind: 'heading', text: `Wrote ${plural(files.length, 'file')} (${total}) to ${folder}.` },
    {
      kind: 'table',
      id: 'files',
      columns: [
        { key: 'name', label: 'File', holds: 'path' },
        { key: 'target', label: 'Target' },
        { key: 'kernels', label: 'Kernels' },
        { key: 'sizeBytes', label: 'Size', unit: 'bytes' },
        { key: 'origin', label: 'From', detail: true },
      ],
      rows: files.map((file) => ({ ...file, origin: describeOrigin(file.origin) })),
      textRows: SHOWN_FILES,
    },
  ];
  return { document: { folder, files }, diagnostics, sections };
}
