// JSON as LLVM writes it: keys in order, two spaces of indent, and fractions to seventeen digits.

export type Json = string | number | bigint | boolean | readonly Json[] | { readonly [key: string]: Json | undefined };

export function jsonText(value: Json, indent = ''): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'number') return Number.isInteger(value) ? String(value) : fraction(value);
  if (typeof value !== 'object') return String(value);
  const inner = `${indent}  `;
  let body = '';
  if (isList(value)) {
    for (const item of value) body += `${body && ','}\n${inner}${jsonText(item, inner)}`;
    return body ? `[${body}\n${indent}]` : '[]';
  }
  for (const key of Object.keys(value).sort()) {
    const item = value[key];
    if (item !== undefined) body += `${body && ','}\n${inner}"${key}": ${jsonText(item, inner)}`;
  }
  return body ? `{${body}\n${indent}}` : '{}';
}

function isList(value: Json): value is readonly Json[] {
  return Array.isArray(value);
}

/** LLVM has no short escapes for backspace and form feed. */
function quoted(text: string): string {
  return JSON.stringify(text).replace(/\\[\\bf]/g, (match) =>
    match === '\\b' ? '\\u0008' : match === '\\f' ? '\\u000c' : match,
  );
}

/** C's `%.17g`. */
function fraction(value: number): string {
  if (value >= 1e-4) return value.toPrecision(17).replace(/\.?0+$/, '');
  const [digits, exponent] = value.toExponential(16).split('e-');
  return `${digits.replace(/\.?0+$/, '')}e-${exponent.padStart(2, '0')}`;
}
