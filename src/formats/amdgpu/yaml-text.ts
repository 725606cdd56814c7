// A MsgPack document as LLVM's YAML writer prints it, which is what `llvm-readelf --notes` shows.

import type { ByteSink } from '../../bytes/sink.ts';
import type { Value } from './msgpack.ts';

const KEY_COLUMNS = 16;
const NEEDS_DOUBLE_QUOTES = /[^\t\x20-\x7e]/;
const PLAIN = /^[\w^.](?:[\w^.,\t -]*[\w^.,-])?$/;
const READS_AS_ANOTHER_TYPE =
  /^(?:null|Null|NULL|true|True|TRUE|false|False|FALSE|\.nan|\.NaN|\.NAN|\.inf|\.Inf|\.INF|0x[\da-fA-F]+|0o[0-7]+|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)$/;

function scalar(value: Exclude<Value, object> | null): string {
  if (typeof value !== 'string') return `${value}`;
  if (NEEDS_DOUBLE_QUOTES.test(value)) return JSON.stringify(value);
  return PLAIN.test(value) && !READS_AS_ANOTHER_TYPE.test(value) ? value : `'${value.replaceAll("'", "''")}'`;
}

/** The value's text if it fits on its key's line: a scalar or an empty collection. */
function inline(value: Value): string | undefined {
  if (typeof value !== 'object' || value === null) return scalar(value);
  if (Array.isArray(value)) return value.length === 0 ? '[]' : undefined;
  return Object.keys(value).length === 0 ? '{}' : undefined;
}

/** `lead` starts the first line, where a list's dash may be, and `indent` the others. */
function blockText(value: Value, lead: string, indent: string): string {
  const short = inline(value);
  if (short !== undefined) return `${lead}${short}\n`;
  const deeper = `${indent}  `;
  let text = '';
  if (Array.isArray(value)) {
    for (const item of value) text += blockText(item, `${text ? indent : lead}- `, deeper);
    return text;
  }
  for (const key of Object.keys(value as object).sort()) {
    const item = (value as Record<string, Value>)[key];
    const itemText = inline(item);
    const label = `${scalar(key)}:`;
    text += text ? indent : lead;
    text +=
      itemText === undefined
        ? `${label}\n${blockText(item, deeper, deeper)}`
        : `${label.padEnd(KEY_COLUMNS)} ${itemText}\n`;
  }
  return text;
}

export function writeYamlDocument(document: Value, out: ByteSink): void {
  out.text(`---\n${blockText(document, '', '')}...\n`);
}
