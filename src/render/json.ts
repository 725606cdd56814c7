// A report's data as JSON, an item at a time, since a large listing would pass the longest string that engines allow.

import type { ByteSink } from '../base/bytes/sink.ts';
import { encodeText } from '../base/text/text.ts';
import { setAsideOf, unreadOf } from '../model/account.ts';
import type { Report } from '../model/report.ts';
import { JsonWriter } from './json-writer.ts';

const SCHEMA_VERSION = 1;

export const [FIRST_ITEM, NEXT_ITEM] = ['[\n    ', ',\n    '].map(encodeText);

/** A report, written as it comes. Top-level lists have one item to a line, which reads well in `grep` and in a diff. */
export class JsonDocument {
  constructor(private readonly out: ByteSink) {
    out.text(`{\n  "schemaVersion": ${SCHEMA_VERSION}`);
  }

  /** The caller puts `FIRST_ITEM` or `NEXT_ITEM` before each item, and writes nothing else until the list has ended. */
  list(key: string): { end(isEmpty: boolean): void } {
    this.key(key);
    return { end: (isEmpty) => this.out.text(isEmpty ? '[]' : '\n  ]') };
  }

  finish({ document, diagnostics }: Pick<Report, 'document' | 'diagnostics'>): void {
    const writer = new JsonWriter(this.out);
    const account = { unread: unreadOf(diagnostics), setAside: setAsideOf(diagnostics), diagnostics };
    for (const [key, value] of Object.entries({ ...document, ...account })) {
      if (Array.isArray(value)) {
        const list = this.list(key);
        for (let index = 0; index < value.length; index++) {
          this.out.bytes(index === 0 ? FIRST_ITEM : NEXT_ITEM);
          writer.write(value[index]);
        }
        list.end(value.length === 0);
      } else if (value !== undefined) {
        this.key(key);
        writer.write(value);
      }
    }
    this.out.text('\n}\n');
  }

  private key(key: string): void {
    this.out.text(`,\n  ${JSON.stringify(key)}: `);
  }
}

export function renderJson(report: Report, out: ByteSink): void {
  new JsonDocument(out).finish(report);
}
